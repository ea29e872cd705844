import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { suiteVariables } from '../suite/environment';
import { portSetting } from '../suite/ports';
import { localUrl } from '../suite/project';
import { startSuite, type Suite } from '../suite/start-suite';
import { CommandError } from '../support/command-error';
import { claimDataFolder, latestSnapshot, publishAddresses, saveSnapshot } from './data-folder';
import { DEMO_ACCOUNT, ensureDemoAccount } from './demo-account';
import { startHotReload } from './hot-reload';
import { runSweep } from './sweep';

const CHORE_INTERVAL_MS = 60_000;
/** A chore rests at least this many times as long as it took, so a large save stays cheap. */
const REST_RATIO = 20;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function userSettings(): NodeJS.ProcessEnv {
  const isSetting = (name: string): boolean => name.startsWith('OPENAI_') || name === 'SMTP_URL';
  return Object.fromEntries(
    Object.entries(process.env).filter(([name, value]) => isSetting(name) && value),
  );
}

/** Resolves once `stopping` is aborted and no run is under way. */
async function repeat(
  name: string,
  chore: () => Promise<void>,
  stopping: AbortSignal,
): Promise<void> {
  let restMs = CHORE_INTERVAL_MS;
  while (await sleep(restMs, true, { signal: stopping }).catch(() => false)) {
    const startedAt = performance.now();
    await chore().catch((error: Error) => {
      if (!stopping.aborted) console.error(`${name} failed: ${error.message}`);
    });
    restMs = Math.max(CHORE_INTERVAL_MS, (performance.now() - startedAt) * REST_RATIO);
  }
}

function printAddresses(suite: Suite, dataFolder: string, hasDemo: boolean): void {
  const { OPENAI_API_KEY, OPENAI_BASE_URL, SMTP_URL } = process.env;
  const rows = {
    App: suite.appUrl,
    'Demo account': hasDemo && `${DEMO_ACCOUNT.email} / ${DEMO_ACCOUNT.password}`,
    'Mail inbox': SMTP_URL ? 'not used: mail goes to SMTP_URL' : localUrl(suite.ports.inbox),
    'Emulator UI': suite.jars.hasEmulatorUi && localUrl(suite.ports.ui),
    Questions:
      OPENAI_API_KEY || OPENAI_BASE_URL
        ? 'written by your model'
        : 'built-in writer (set OPENAI_API_KEY to use a model)',
    'Storage rules': suite.jars.usesStorageBridge && 'checked through the bridge to Firestore',
    'Data and log': relative('.', dataFolder),
  };
  const lines = Object.entries(rows).flatMap(([label, value]) =>
    value ? `  ${label.padEnd(15)}${value}` : [],
  );
  console.log(`\nStudyhall is ready.\n\n${lines.join('\n')}\n\nPress Ctrl-C to stop.`);
}

export async function runLocally({ hotReload }: { hotReload: boolean }): Promise<never> {
  if (existsSync('.env')) process.loadEnvFile('.env');
  const dataFolder = resolve(process.env.STUDYHALL_DATA || '.studyhall');
  const logPath = join(dataFolder, 'emulators.log');
  const [app, inbox] = [portSetting('PORT'), portSetting('INBOX_PORT')];
  claimDataFolder(dataFolder);

  console.log('Building Studyhall and starting the emulators...');
  const suite = await startSuite({
    logPath,
    web: hotReload ? 'vite' : 'build',
    interactive: true,
    requiredPorts: { ...(app && { app }), ...(inbox && { inbox }) },
    importFolder: latestSnapshot(dataFolder),
    settings: userSettings(),
    webSettings: { VITE_DEMO_ACCOUNT: JSON.stringify(DEMO_ACCOUNT) },
  });
  publishAddresses(dataFolder, suiteVariables(suite.ports));
  // The listeners stay on: npm passes Ctrl-C along, so it arrives twice.
  const stopRequested = new Promise<'requested'>((done) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => done('requested'));
  });
  // A closed terminal must not interrupt the last save.
  process.stdout.on('error', () => undefined);

  if (hotReload) await startHotReload(suite);
  const hasDemo = await ensureDemoAccount(suite).then(
    () => true,
    (error: Error) => {
      console.error(`The demo account could not be set up: ${error.message}`);
      return false;
    },
  );
  printAddresses(suite, dataFolder, hasDemo);

  const stopping = new AbortController();
  const save = (): Promise<void> => saveSnapshot(dataFolder, localUrl(suite.ports.hub));
  const saving = repeat('Saving the data', save, stopping.signal);
  void repeat('The sweep', () => runSweep(suite), stopping.signal);

  const reason = await Promise.race([stopRequested, suite.exited]);
  stopping.abort();
  try {
    if (reason !== 'requested') {
      throw new CommandError(`The emulators ended unexpectedly: see ${logPath}.`);
    }
    console.log('\nSaving your data...');
    await saving;
    await save().catch((error: Error) => {
      throw new CommandError(`Saving failed, so the last save stands: ${error.message}`);
    });
  } finally {
    await suite.stop();
  }
  console.log('Stopped.');
  process.exit(0);
}
