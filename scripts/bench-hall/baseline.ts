import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { httpsCallableFromURL } from 'firebase/functions';
import { userPath } from '@core/paths';
import { localUrl } from '../suite/project';
import { fromRoot } from '../support/paths';
import type { Device } from './device';

export interface Baseline {
  /** One bare call. */
  write: (caller: Device) => Promise<unknown>;
  /** Milliseconds from one bare call until the host's listener has its write. */
  timeToListener: (caller: Device) => Promise<number>;
}

export async function startBaseline(host: Device): Promise<Baseline> {
  const server = fork(new URL('./bare-server.ts', import.meta.url), {
    cwd: fromRoot(),
    execArgv: ['--import', 'tsx'],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [port] = (await once(server, 'message')) as [number];
  // A collection that the rules let the host read, as they do the roster.
  const path = `${userPath(host.uid)}/progress`;
  const arrivals = new Map<string, () => void>();
  host.watchAll(path, (id) => arrivals.get(id)?.(), { counted: false });

  const write = (caller: Device, id: string = randomUUID()): Promise<unknown> =>
    httpsCallableFromURL(caller.functions, localUrl(port))({ path: `${path}/${id}` });
  return {
    write,
    async timeToListener(caller) {
      const id = randomUUID();
      const heard = new Promise<number>((resolve) =>
        arrivals.set(id, () => resolve(performance.now())),
      );
      const sentMs = performance.now();
      await write(caller, id);
      return (await heard) - sentMs;
    },
  };
}
