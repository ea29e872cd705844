import { type FeatureRoutes, page } from '@/lib/feature-routes';

export const supportRoutes: FeatureRoutes = {
  public: [
    page('/contact', async () => (await import('./contact-page')).ContactPage),
    page('/submit-review', async () => (await import('./review-page')).ReviewPage),
  ],
  member: [page('/report', async () => (await import('./report-page')).ReportPage)],
};
