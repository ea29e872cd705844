import { type FeatureRoutes, page } from '@/lib/feature-routes';

export const examsRoutes: FeatureRoutes = {
  fullScreen: [
    page('/simulations/:id', async () => (await import('./sitting/sitting-page')).SittingPage),
  ],
};
