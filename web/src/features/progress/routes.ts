import { type FeatureRoutes, page } from '@/lib/feature-routes';

export const progressRoutes: FeatureRoutes = {
  member: [page('/progress', async () => (await import('./progress-page')).ProgressPage)],
};
