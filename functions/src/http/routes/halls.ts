import type { Route } from '../route';

export const hallRoutes: Route[] = [];
