import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { httpsCallableFromURL } from 'firebase/functions';
import { userPath } from '@core/paths';
import { localUrl } from '../suite/project';
import { LOAD_TYPESCRIPT } from '../support/run-node';
import { type Device, sharedClockMs } from './device';
import type { Arrival } from './host-listener';

function start(file: string, ...args: string[]): ChildProcess {
  return fork(new URL(file, import.meta.url), args, {
    execArgv: LOAD_TYPESCRIPT,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
}

/** A collection that the rules let the host read, as they do the roster. */
const barePath = (host: Device): string => `${userPath(host.uid)}/progress`;

/** Gives the address of a callable that has a process of its own. */
export async function serveCallable(name: 'bare' | 'study'): Promise<string> {
  const [port] = (await once(start('./callable-server.ts', name), 'message')) as [number];
  return localUrl(port);
}

/** One call of a callable that makes one write. */
export type BareWrite = (caller: Device, id?: string) => Promise<unknown>;

export async function startBaseline(host: Device): Promise<BareWrite> {
  const url = await serveCallable('bare');
  return (caller, id = randomUUID()) =>
    httpsCallableFromURL(caller.functions, url)({ path: `${barePath(host)}/${id}` });
}

export interface HostListener {
  /** Milliseconds from `send` until the host's listener has the user's submit, or the bare write. */
  timeTo: (id: string, send: () => Promise<unknown>) => Promise<number>;
  /** Gives the number of documents that it was delivered. */
  stop: () => number;
}

export async function startHostListener(host: Device, hallId: string): Promise<HostListener> {
  const listener = start('./host-listener.ts', host.uid, hallId, barePath(host));
  const waiting = new Map<string, (atMs: number) => void>();
  const arrival = (id: string): Promise<number> =>
    new Promise((resolve) => waiting.set(id, resolve));
  let delivered = 0;
  listener.on('message', (message: Arrival) => {
    delivered = message.delivered;
    waiting.get(message.id)?.(message.atMs);
  });
  await arrival('ready');
  return {
    async timeTo(id, send) {
      const sentMs = sharedClockMs();
      const [heardMs] = await Promise.all([arrival(id), send()]);
      return heardMs - sentMs;
    },
    stop() {
      listener.disconnect();
      return delivered;
    },
  };
}
