import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from './scripts/support/chromium';

// Also when a file is run by itself: Google's libraries would look for a cloud metadata server.
process.env.METADATA_SERVER_DETECTION = 'none';

const { executablePath, args } = chromiumLaunchOptions();

/** A test's pages are gone before V8's optimising compilers have earned back their processor time. */
const QUICK_START = '--js-flags=--no-turbofan,--no-maglev,--single-threaded';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/browser',
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because the emulators and two browsers may share two cores.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.APP_URL,
    viewport: { width: 360, height: 740 },
    // Both cost much of the processor. The main job's tests have both, and the PWA's the worker.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    // The Hosting emulator would compress every script anew for each test's empty cache.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath, args: [...args, QUICK_START] },
  },
});
