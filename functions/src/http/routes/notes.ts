import type { Route } from '../route';

export const noteRoutes: Route[] = [];
