import type { FeatureRoutes } from '@/lib/feature-routes';
import { LandingPage } from './landing-page';

/** Not lazy: this is the first thing that a visitor sees, and a second round trip would delay it. */
export const landingRoutes: FeatureRoutes = { visitor: [{ path: '/', Component: LandingPage }] };
