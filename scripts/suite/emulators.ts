import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { CommandError } from '../support/command-error';
import { packageBin } from '../support/paths';
import { PROJECT_ID } from './project';

const START_TIMEOUT_MS = 300_000;
const READY_LINE = /All emulators ready/;
const FAILURE_LINE = /Failed to load function definition|^Error: /;

/**
 * Waits for its input to close, which also happens when this process is killed outright, and then
 * ends the emulators. Firestore is ended apart because the CLI gives it its own process group.
 */
const REAPER = `
read -r group
read -r _
[ -n "$group" ] && kill -s KILL -- "-$group"
[ -f "$1/firestore.pid" ] && kill -s KILL "$(cat "$1/firestore.pid")"
rm -rf "$1" || { sleep 1; rm -rf "$1"; }`;

/**
 * The CLI would reuse its connection to a function, which closes it after five idle seconds. A request
 * sent at that moment gets a 500, and the CLI ends the function's process.
 */
const NO_KEEP_ALIVE =
  'data:text/javascript,import http from "node:http"; http.globalAgent = new http.Agent();';

interface Reaper {
  adopt: (processGroup: number) => void;
  /** Ends the adopted processes and removes the folder. */
  reap: () => Promise<void>;
}

export function startReaper(folder: string): Reaper {
  const reaper = spawn('/bin/sh', ['-c', REAPER, 'reaper', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const exited = once(reaper, 'exit');
  return {
    adopt: (processGroup) => reaper.stdin.write(`${processGroup}\n`),
    reap: async () => {
      reaper.stdin.end();
      await exited;
    },
  };
}

interface EmulatorOptions {
  folder: string;
  env: NodeJS.ProcessEnv;
  logPath: string;
  importFolder?: string;
  reaper: Reaper;
}

/** `ready` rejects if the emulators fail to start. `exited` resolves whenever they end. */
export function startEmulators({ folder, env, logPath, importFolder, reaper }: EmulatorOptions): {
  ready: Promise<void>;
  exited: Promise<unknown>;
} {
  const command = [
    `--import=${NO_KEEP_ALIVE}`,
    packageBin('firebase-tools', 'firebase'),
    'emulators:start',
    `--project=${PROJECT_ID}`,
    '--only=auth,firestore,storage,functions,hosting',
    '--non-interactive',
    // Otherwise it describes its whole queue three times for each call, which slows a full hall.
    '--log-verbosity=QUIET',
    ...(importFolder ? [`--import=${importFolder}`] : []),
  ];
  // Detached, so that Ctrl-C reaches only us, and the data can be saved before the emulators end.
  const cli = spawn(process.execPath, command, {
    cwd: folder,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  if (cli.pid) reaper.adopt(cli.pid);
  writeFileSync(logPath, '');
  const exited = once(cli, 'close');

  const ready = new Promise<void>((resolve, reject) => {
    const fail = (reason: string): void =>
      reject(new CommandError(`The emulators did not start (see ${logPath}). ${reason}`));
    for (const output of [cli.stdout, cli.stderr]) {
      createInterface({ input: output }).on('line', (line) => {
        appendFileSync(logPath, `${line}\n`);
        if (READY_LINE.test(line)) resolve();
        if (FAILURE_LINE.test(line)) fail(line);
      });
    }
    void exited.then(() => fail('They ended early.'));
    setTimeout(() => fail('They took too long.'), START_TIMEOUT_MS).unref();
  });
  return { ready, exited };
}
