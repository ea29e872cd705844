import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firebaseConfig } from '../bundle/firebase-config';
import { SECRET_NAMES, UNSET_SECRET } from '../deploy/settings';
import { fromRoot, linkModules } from '../support/paths';
import type { Ports } from './ports';
import { HOST, localUrl, REGION } from './project';

interface Layout {
  ports: Ports;
  hostingPort: number;
  showsEmulatorUi: boolean;
}

/** firebase.json as deployed, with this suite's ports, which the browser is then allowed to call. */
function localConfig({ ports, hostingPort, showsEmulatorUi }: Layout): object {
  const origins = [ports.auth, ports.firestore, ports.storage, ports.functions].map(localUrl);
  const allowedSources = { 'connect-src': origins };
  const config = firebaseConfig({ allowedSources, region: REGION });
  const at = (port: number): object => ({ host: HOST, port });
  return {
    ...config,
    firestore: { rules: fromRoot('firestore.rules') },
    storage: { rules: fromRoot('storage.rules') },
    emulators: {
      auth: at(ports.auth),
      firestore: { ...at(ports.firestore), websocketPort: ports.firestoreWebsocket },
      storage: at(ports.storage),
      functions: at(ports.functions),
      hosting: at(hostingPort),
      eventarc: at(ports.eventarc),
      tasks: at(ports.tasks),
      hub: at(ports.hub),
      logging: at(ports.logging),
      ui: { ...at(ports.ui), enabled: showsEmulatorUi },
      // The Storage bridge and the rules tests use projects of their own.
      singleProjectMode: false,
    },
  };
}

/**
 * Lays out a Firebase project in `folder`. Each suite builds into its own, so that tests can run
 * beside the app, and a local build is never left where a deploy would pick it up.
 */
export function writeProjectFolder(folder: string, layout: Layout, env: NodeJS.ProcessEnv): void {
  const functions = join(folder, 'functions');
  mkdirSync(functions);
  mkdirSync(join(folder, 'web/dist'), { recursive: true });
  writeFileSync(join(folder, 'firebase.json'), JSON.stringify(localConfig(layout), null, 2));
  copyFileSync(fromRoot('functions/package.json'), join(functions, 'package.json'));

  linkModules(folder);

  // The emulator would ask Secret Manager for a secret that is missing here.
  const secrets = SECRET_NAMES.map(
    (name) => `${name}=${JSON.stringify(env[name] || UNSET_SECRET)}\n`,
  );
  writeFileSync(join(functions, '.secret.local'), secrets.join(''), { mode: 0o600 });
}
