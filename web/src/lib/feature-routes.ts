import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';

/** A feature's pages, by who sees them and what frames them. */
export interface FeatureRoutes {
  /** Signed out only, with no frame. */
  visitor?: RouteObject[];
  /** For both: under a top bar when signed out, beside the sidebar when signed in. */
  public?: RouteObject[];
  /** Signed in, beside the sidebar. */
  member?: RouteObject[];
  /** Signed in, with no frame. */
  fullScreen?: RouteObject[];
}

/** A route whose code is fetched on its first visit. */
export function page(path: string, load: () => Promise<ComponentType>): RouteObject {
  return { path, lazy: async () => ({ Component: await load() }) };
}
