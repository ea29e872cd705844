import { type FeatureRoutes, page } from '@/lib/feature-routes';

export const accountRoutes: FeatureRoutes = {
  member: [page('/profile', async () => (await import('./profile-page')).ProfilePage)],
};
