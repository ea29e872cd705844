import { type FeatureRoutes, page } from '@/lib/feature-routes';

export const materialsRoutes: FeatureRoutes = {
  member: [page('/upload', async () => (await import('./upload-page')).UploadPage)],
};
