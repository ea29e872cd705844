import type { Route } from '../route';

export const supportRoutes: Route[] = [];
