import { type FeatureRoutes, page } from '@/lib/feature-routes';

export const reviewRoutes: FeatureRoutes = {
  member: [page('/review', async () => (await import('./review-page')).ReviewPage)],
};
