import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { build } from 'esbuild';
import { CommandError } from '../support/command-error';
import { findProgram, fromRoot, packageBin, packageFile, readJson } from '../support/paths';
import { runNode } from '../support/run-node';
import { findJava } from './java';

const SDK_JAR = 'platform/cloud-firestore-emulator/cloud-firestore-emulator.jar';
const SDK_MAIN_CLASS = 'com.google.cloud.datastore.emulator.firestore.CloudFirestore';

interface Download {
  downloadPathRelativeToCacheDir: string;
}

export interface Jars {
  java: string;
  /** Set when the Cloud SDK's Firestore emulator runs in place of the Firebase CLI's. */
  sdkFirestoreJar?: string;
  usesStorageBridge: boolean;
  hasEmulatorUi: boolean;
}

function cachedDownloads(): Record<'firestore' | 'storage' | 'ui', boolean> {
  const cache = process.env.FIREBASE_EMULATORS_PATH ?? join(homedir(), '.cache/firebase/emulators');
  const { firestore, storage, ui } = readJson<{
    firestore: Download;
    storage: Download;
    ui: { main: Download };
  }>(packageFile('firebase-tools', 'lib/emulator/downloadableEmulatorInfo.json'));
  const has = (download: Download): boolean =>
    existsSync(join(cache, download.downloadPathRelativeToCacheDir));
  return { firestore: has(firestore), storage: has(storage), ui: has(ui.main) };
}

function findSdkJar(): string | undefined {
  const gcloud = findProgram('gcloud');
  const jar = gcloud && join(realpathSync(gcloud), '../..', SDK_JAR);
  return jar && existsSync(jar) ? jar : undefined;
}

async function download(emulator: string): Promise<boolean> {
  console.log(`Downloading the ${emulator} emulator, once.`);
  const command = [packageBin('firebase-tools', 'firebase'), `setup:emulators:${emulator}`];
  const env = { ...process.env, CI: 'true', NO_UPDATE_NOTIFIER: '1' };
  return (await runNode(command, { env })).ok;
}

/** Takes what is on the machine before anything that needs the network. */
export async function findJars(): Promise<Jars> {
  const java = findJava();
  const cached = cachedDownloads();
  const found = { java, usesStorageBridge: !cached.storage, hasEmulatorUi: cached.ui };
  if (cached.firestore) return found;
  const sdkFirestoreJar = findSdkJar();
  if (sdkFirestoreJar) return { ...found, sdkFirestoreJar };
  if (!(await download('firestore'))) {
    throw new CommandError(
      'The Firestore emulator could not be downloaded: go online for the first start, or install the Google Cloud SDK with its cloud-firestore-emulator component.',
    );
  }
  return { ...found, usesStorageBridge: !cached.storage && !(await download('storage')) };
}

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/**
 * The Firebase CLI always runs `java -jar FILE`. This puts a `java` of our own first on its PATH,
 * which picks the right Java and sends each jar to its replacement. Returns the CLI's environment.
 */
export async function routeJars(
  jars: Jars,
  folder: string,
  firestoreUrl: string,
): Promise<Record<string, string>> {
  const bin = join(folder, 'bin');
  const bridge = join(bin, 'storage-bridge.mjs');
  const firestoreMarker = join(bin, 'sdk-firestore');
  const java = quoted(jars.java);
  mkdirSync(bin);
  writeFileSync(firestoreMarker, '');
  await build({
    entryPoints: [fromRoot('scripts/suite/storage-bridge.ts')],
    outfile: bridge,
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
  const wrapper = `#!/bin/sh
case "$*" in *firestore*) echo $$ > ${quoted(join(folder, 'firestore.pid'))} ;; esac
case "$*" in
  *${quoted(bridge)}*) exec ${quoted(process.execPath)} ${quoted(bridge)} ${firestoreUrl} ;;
  *${quoted(firestoreMarker)}*)
    while [ "$1" != -jar ]; do shift; done
    shift 2
    exec ${java} -Duser.language=en -cp ${quoted(jars.sdkFirestoreJar ?? '')} ${SDK_MAIN_CLASS} "$@" ;;
esac
exec ${java} "$@"
`;
  writeFileSync(join(bin, 'java'), wrapper, { mode: 0o755 });
  return {
    PATH: `${bin}${delimiter}${process.env.PATH}`,
    ...(jars.sdkFirestoreJar && { FIRESTORE_EMULATOR_BINARY_PATH: firestoreMarker }),
    ...(jars.usesStorageBridge && { STORAGE_EMULATOR_BINARY_PATH: bridge }),
  };
}
