import { watchFunctions } from '../bundle/functions';
import { VITE_CONFIG_PATH } from '../bundle/web';
import { HOST, localUrl } from '../suite/project';
import type { Suite } from '../suite/start-suite';

export async function startHotReload(suite: Suite): Promise<void> {
  const { createServer } = await import('vite');
  Object.assign(process.env, suite.webSettings);
  const ourListeners = process.listeners('SIGTERM');
  const server = await createServer({
    configFile: VITE_CONFIG_PATH,
    clearScreen: false,
    server: {
      host: HOST,
      port: suite.ports.app,
      strictPort: true,
      proxy: { '/api/': { target: localUrl(suite.ports.hostingBehindVite) } },
    },
  });
  await server.listen();
  // Vite's own listener would exit before the data is saved.
  for (const listener of process.listeners('SIGTERM')) {
    if (!ourListeners.includes(listener)) process.off('SIGTERM', listener);
  }
  await watchFunctions(suite.functionsBundleFolder);
}
