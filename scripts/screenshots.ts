// Retakes the pictures of the demo dialog (web/public/screens) and of the README (docs/images).
import { withSuite } from './suite/with-suite';

await withSuite('screenshots', 'build', async () => {
  const { captureScreens } = await import('./screenshots/capture');
  await captureScreens();
});
process.exit(0);
