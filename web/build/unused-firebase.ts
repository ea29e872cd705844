import type { Plugin } from 'vite';

const UNUSED_PRODUCT = /^firebase\/(database|remote-config|storage)$/;
const EMPTY_MODULE = '\0empty-firebase-product.cjs';

/**
 * reactfire imports every Firebase product, and a product registers itself on import, so none can
 * be shaken out. This hands reactfire an empty module for those whose hooks the app never calls.
 */
export function withoutUnusedFirebase(): Plugin {
  return {
    name: 'without-unused-firebase',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: UNUSED_PRODUCT },
      handler: (_, importer = '') =>
        /node_modules\/(reactfire|rxfire)\//.test(importer) ? EMPTY_MODULE : null,
    },
    load: {
      filter: { id: /empty-firebase-product/ },
      handler: () => 'module.exports = {};',
    },
  };
}
