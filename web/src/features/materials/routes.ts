import type { FeatureRoutes } from '@/lib/feature-routes';

export const materialsRoutes: FeatureRoutes = {};
