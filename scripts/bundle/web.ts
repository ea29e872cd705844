import { CommandError } from '../support/command-error';
import { fromRoot, packageBin } from '../support/paths';
import { runNode } from '../support/run-node';

/** The VITE_ variables that are compiled into the web app. */
export type WebSettings = Record<string, string>;

export const VITE_CONFIG_PATH = fromRoot('web/vite.config.ts');

export async function buildWeb(outputFolder: string, settings: WebSettings): Promise<void> {
  // These two come from the caller or not at all, so that a stray one cannot reach a deployed app.
  const { VITE_EMULATORS, VITE_DEMO_ACCOUNT, ...inherited } = process.env;
  const flags = ['--config', VITE_CONFIG_PATH, '--outDir', outputFolder, '--emptyOutDir'];
  const { ok, output } = await runNode([packageBin('vite'), 'build', ...flags, '--logLevel=warn'], {
    env: { ...inherited, ...settings, NODE_ENV: 'production' },
  });
  if (!ok) throw new CommandError(`The web app could not be built.\n${output}`);
}
