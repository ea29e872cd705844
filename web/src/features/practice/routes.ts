import { type FeatureRoutes, page } from '@/lib/feature-routes';

export const practiceRoutes: FeatureRoutes = {
  member: [page('/practice', async () => (await import('./practice-page')).PracticePage)],
};
