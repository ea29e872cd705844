import { spawnSync, type SpawnSyncOptions, type SpawnSyncReturns } from 'node:child_process';
import { CommandError } from '../support/command-error';
import { packageBin } from '../support/paths';
import { type DeploySettings, SECRET_NAMES, UNSET_SECRET } from './settings';

/** Uploads a staged project with the Firebase CLI, as whoever is signed in to it. */
export function publish(folder: string, projectId: string, { secrets }: DeploySettings): void {
  const firebase = (
    command: string[],
    options: SpawnSyncOptions,
  ): SpawnSyncReturns<string | Buffer> =>
    spawnSync(
      process.execPath,
      [packageBin('firebase-tools', 'firebase'), ...command, '--project', projectId],
      { cwd: folder, ...options },
    );

  for (const name of SECRET_NAMES) {
    const value = secrets[name] ?? UNSET_SECRET;
    // Each version of a secret is billed, so an unchanged one is left alone.
    const stored = firebase(['functions:secrets:access', name], { encoding: 'utf8' });
    if (stored.status === 0 && String(stored.stdout).trim() === value.trim()) continue;
    const { status } = firebase(['functions:secrets:set', name, '--data-file', '-'], {
      input: value,
      stdio: ['pipe', 'inherit', 'inherit'],
    });
    if (status !== 0) {
      throw new CommandError(
        `The secret ${name} could not be stored, so nothing was deployed. See the message above.`,
      );
    }
  }

  const { status } = firebase(['deploy', '--only', 'firestore,storage,functions,hosting'], {
    stdio: 'inherit',
  });
  if (status !== 0)
    throw new CommandError('The deploy did not finish. See the message above, then run it again.');
}
