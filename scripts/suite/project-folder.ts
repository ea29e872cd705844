import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, moduleFolders, readJson } from '../support/paths';
import type { Ports } from './ports';
import { HOST, localUrl } from './project';

const SECRET_NAMES = ['OPENAI_API_KEY', 'SMTP_URL'];

interface FirebaseConfig {
  hosting: { headers: { headers: { key: string; value: string }[] }[] };
}

interface Layout {
  ports: Ports;
  hostingPort: number;
  showsEmulatorUi: boolean;
}

/** firebase.json as deployed, with this suite's ports, which the browser is then allowed to call. */
function localConfig({ ports, hostingPort, showsEmulatorUi }: Layout): object {
  const config = readJson<FirebaseConfig>(fromRoot('firebase.json'));
  const origins = [ports.auth, ports.firestore, ports.storage, ports.functions].map(localUrl);
  for (const header of config.hosting.headers.flatMap((rule) => rule.headers)) {
    if (header.key !== 'Content-Security-Policy') continue;
    header.value = header.value.replace(/(connect|img)-src/g, `$& ${origins.join(' ')}`);
  }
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

  // An installed Studyhall has some dependencies inside it and the rest beside it.
  const [nearest, next] = moduleFolders();
  if (nearest) symlinkSync(nearest, join(functions, 'node_modules'));
  if (next) symlinkSync(next, join(folder, 'node_modules'));

  // The emulator asks Secret Manager for a secret that is empty here, so "not set" is one space.
  const secrets = SECRET_NAMES.map((name) => `${name}=${JSON.stringify(env[name] || ' ')}\n`);
  writeFileSync(join(functions, '.secret.local'), secrets.join(''), { mode: 0o600 });
}
