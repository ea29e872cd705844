import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { chakraShortcuts } from './build/chakra-shortcuts.ts';
import { prerenderedLanding } from './build/prerendered-landing.ts';
import { pwa } from './build/pwa.ts';
import { themeStylesheet } from './build/theme-stylesheet.ts';
import { withoutUnusedFirebase } from './build/unused-firebase.ts';

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromHere('.'),
  // Settings come from the command that builds, never from a file that happens to lie here.
  envDir: false,
  plugins: [
    react(),
    themeStylesheet(),
    chakraShortcuts(),
    withoutUnusedFirebase(),
    prerenderedLanding(),
    pwa(),
  ],
  resolve: { alias: { '@core': fromHere('../core'), '@': fromHere('src') } },
  build: {
    outDir: 'dist',
    reportCompressedSize: false,
    // Lets Chakra's default theme go, with every recipe that the app's theme does not list.
    rolldownOptions: { treeshake: { manualPureFunctions: ['defineConfig'] } },
  },
});
