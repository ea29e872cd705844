// Builds what a deploy uploads: `npm run build`, or `npm run build -- functions` for one part.
import { rmSync } from 'node:fs';
import { buildFunctions } from './bundle/functions';
import { syncFunctionsManifest } from './bundle/functions-manifest';
import { buildWeb } from './bundle/web';
import { FIREBASE_WEB_CONFIG, REGION } from './suite/project';
import { CommandError } from './support/command-error';
import { fromRoot } from './support/paths';

const PARTS = ['functions', 'web'];
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = parts.find((part) => !PARTS.includes(part));
if (unknown) throw new CommandError(`There is no part "${unknown}": choose ${PARTS.join(' or ')}.`);

if (parts.includes('functions')) {
  rmSync(fromRoot('functions/lib'), { recursive: true, force: true });
  await buildFunctions(fromRoot('functions/lib'));
  await syncFunctionsManifest();
  console.log('Built functions/lib and brought functions/package.json up to date.');
}

if (parts.includes('web')) {
  const { VITE_FIREBASE_CONFIG, VITE_FUNCTIONS_REGION = REGION } = process.env;
  await buildWeb(fromRoot('web/dist'), {
    VITE_FIREBASE_CONFIG: VITE_FIREBASE_CONFIG ?? JSON.stringify(FIREBASE_WEB_CONFIG),
    VITE_FUNCTIONS_REGION,
  });
  console.log('Built web/dist.');
  if (!VITE_FIREBASE_CONFIG)
    console.log('It names no real project: VITE_FIREBASE_CONFIG is unset.');
}
