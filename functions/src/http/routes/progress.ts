import type { Route } from '../route';

export const progressRoutes: Route[] = [];
