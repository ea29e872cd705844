import { fromRoot } from '../support/paths';
import { startSuite } from './start-suite';

/**
 * Runs `work` against the emulators that the environment names, or else against throw-away ones.
 * The Admin SDK reads their addresses as it loads, so `work` must import it late.
 */
export async function withSuite<T>(
  name: string,
  web: 'build' | 'none',
  work: () => Promise<T>,
): Promise<T> {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  if (process.env.FIRESTORE_EMULATOR_HOST && process.env.APP_URL) return work();
  const suite = await startSuite({ logPath: fromRoot(`test-results/${name}.log`), web });
  Object.assign(process.env, suite.env);
  return work().finally(suite.stop);
}
