// `npm run deploy -- --project ID`. With --build-only it checks and builds, and contacts nothing.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs, parseEnv } from 'node:util';
import { publish } from './deploy/publish';
import { deploySettings } from './deploy/settings';
import { stageProject } from './deploy/stage';
import { CommandError } from './support/command-error';

const USAGE = 'Usage: npm run deploy -- --project ID [--build-only]';

function readFlags(): { project?: string; 'build-only'?: boolean } {
  try {
    return parseArgs({
      options: { project: { type: 'string' }, 'build-only': { type: 'boolean' } },
    }).values;
  } catch (error) {
    throw new CommandError(`${(error as Error).message}\n${USAGE}`);
  }
}

const { project, 'build-only': buildOnly } = readFlags();
if (!project || !/^[a-z][a-z0-9-]{4,28}[a-z0-9]$/.test(project)) {
  throw new CommandError(`--project takes the id of a Firebase project.\n${USAGE}`);
}

// The file wins, so that a key exported for some other purpose is not deployed in place of its own.
const file = `.env.${project}`;
const env = {
  ...process.env,
  ...(existsSync(file) && parseEnv(readFileSync(file, 'utf8').trimStart())),
};
const settings = deploySettings(project, env);

const folder = join(resolve(process.env.STUDYHALL_DATA || '.studyhall'), 'deploy', project);
console.log('The settings are complete. Building...');
await stageProject(folder, project, settings, env);
if (buildOnly) {
  console.log(`Built ${folder}. Nothing was deployed.`);
} else {
  publish(folder, project, settings);
  console.log(`Deployed to ${settings.server.APP_URL}`);
}
