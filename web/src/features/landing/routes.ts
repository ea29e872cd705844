import type { FeatureRoutes } from '@/lib/feature-routes';
import { LandingPage } from './landing-page';

/** Not lazy: it takes the place of its prerendered copy, and a spinner would flash in between. */
export const landingRoutes: FeatureRoutes = { visitor: [{ path: '/', Component: LandingPage }] };
