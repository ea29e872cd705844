import { existsSync, readFileSync } from 'node:fs';
import { addressesPath } from '../local/data-folder';
import { CommandError } from '../support/command-error';

/** Points the Admin SDK, which must not be loaded yet, at the right Firebase project, and names it. */
export function chooseTarget(project: string | undefined): string {
  const { env } = process;
  const emulators = [env.FIRESTORE_EMULATOR_HOST, env.FIREBASE_AUTH_EMULATOR_HOST].filter(Boolean);
  if (emulators.length === 2 && !project) return 'the emulators';
  // Half in an emulator and half in a real project would leave sign-ins without their records.
  if (emulators.length > 0) {
    throw new CommandError('Unset FIRESTORE_EMULATOR_HOST and FIREBASE_AUTH_EMULATOR_HOST first.');
  }
  if (project) {
    if (!env.GOOGLE_APPLICATION_CREDENTIALS) {
      throw new CommandError(
        `Set GOOGLE_APPLICATION_CREDENTIALS to a service account key of ${project}.`,
      );
    }
    env.FIREBASE_CONFIG = JSON.stringify({ projectId: project });
    return `project ${project}`;
  }
  if (existsSync('.env')) process.loadEnvFile('.env');
  const addresses = addressesPath(env.STUDYHALL_DATA || '.studyhall');
  if (!existsSync(addresses)) {
    throw new CommandError(
      'Studyhall is not running here. Run "npm start" first, or pass --project.',
    );
  }
  Object.assign(env, JSON.parse(readFileSync(addresses, 'utf8')));
  return `the local app at ${env.APP_URL}`;
}
