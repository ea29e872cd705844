// `npm test` runs every stage, and `npm test -- api browser` only those named.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { FORMAT_VERSION } from '@core/format-version';
import { isFunctionsManifestCurrent } from './bundle/functions-manifest';
import { inheritedVariables } from './suite/environment';
import { startSuite, type Suite } from './suite/start-suite';
import { chromiumLaunchOptions } from './support/chromium';
import { CommandError } from './support/command-error';
import { fromRoot, packageBin, readJson } from './support/paths';
import { runNode } from './support/run-node';

const RESULTS_FOLDER = fromRoot('test-results');

interface Tally {
  passed: number;
  failed: number;
}

const tallyOf = (ok: boolean): Tally => ({ passed: Number(ok), failed: Number(!ok) });

async function check(bin: string, ...flags: string[]): Promise<Tally> {
  return tallyOf((await runNode([bin, ...flags], { showOutput: true })).ok);
}

async function checkManifest(): Promise<Tally> {
  const ok = await isFunctionsManifestCurrent();
  if (!ok)
    console.error('functions/package.json is out of date: run "npm run build -- functions".');
  return tallyOf(ok);
}

/** A runner that fails outside any test, or writes no report, still counts as one failure. */
async function runTests<Report>(
  command: string[],
  env: NodeJS.ProcessEnv,
  reportPath: string,
  count: (report: Report) => Tally,
): Promise<Tally> {
  const { ok } = await runNode(command, { env, showOutput: true });
  if (!existsSync(reportPath)) return tallyOf(false);
  const { passed, failed } = count(readJson<Report>(reportPath));
  return { passed, failed: Math.max(failed, Number(!ok)) };
}

function vitest(project: string, env: NodeJS.ProcessEnv, ...filters: string[]): Promise<Tally> {
  const reportPath = `${RESULTS_FOLDER}/${[project, ...filters].join('-')}.json`;
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${reportPath}`];
  return runTests<{ numPassedTests: number; numFailedTests: number }>(
    [packageBin('vitest'), 'run', `--project=${project}`, ...reporters, ...filters],
    env,
    reportPath,
    (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
  );
}

function playwright(env: NodeJS.ProcessEnv): Promise<Tally> {
  const reportPath = `${RESULTS_FOLDER}/browser.json`;
  return runTests<{ stats: { expected: number; unexpected: number } }>(
    [packageBin('@playwright/test', 'playwright'), 'test', '--reporter=list,json'],
    { ...env, PLAYWRIGHT_JSON_OUTPUT_FILE: reportPath },
    reportPath,
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected }),
  );
}

/** In a run this short, Java's optimising compiler takes half of the emulator's processor time. */
const settings = { JAVA_TOOL_OPTIONS: '-XX:TieredStopAtLevel=1' };

const fixtureOf = (format: number): string => fromRoot(`tests/fixtures/format-${format}/export`);

/** A database is in one format, so each older one needs emulators of its own. */
async function olderFormats(): Promise<Tally> {
  const sum: Tally = { passed: 0, failed: 0 };
  for (let format = 1; format < FORMAT_VERSION; format += 1) {
    const logPath = `${RESULTS_FOLDER}/emulators-format-${format}.log`;
    const importFolder = fixtureOf(format);
    const suite = await startSuite({ logPath, importFolder, web: 'none', settings });
    const tally = await vitest('stored', suite.env, `format-${format}`).finally(suite.stop);
    sum.passed += tally.passed;
    sum.failed += tally.failed;
  }
  return sum;
}

let startingSuite: Promise<Suite> | undefined;

/** The first stage that needs the emulators starts them, and the later ones share them. */
async function suiteEnv(): Promise<NodeJS.ProcessEnv> {
  startingSuite ??= startSuite({
    logPath: `${RESULTS_FOLDER}/emulators.log`,
    importFolder: fixtureOf(FORMAT_VERSION),
    web: chosen.includes('api') || chosen.includes('browser') ? 'build' : 'none',
    settings,
  });
  return (await startingSuite).env;
}

const STAGES: Record<string, () => Promise<Tally>> = {
  lint: () => check(packageBin('eslint'), '.', '--max-warnings=0'),
  format: () => check(packageBin('prettier'), '--check', '.'),
  types: () => check(packageBin('typescript', 'tsc')),
  unused: () => check(packageBin('knip'), '--no-progress'),
  manifest: checkManifest,
  unit: () => vitest('unit', inheritedVariables()),
  component: () => vitest('component', inheritedVariables()),
  upgrade: olderFormats,
  stored: async () => vitest('stored', await suiteEnv(), `format-${FORMAT_VERSION}`),
  rules: async () => vitest('rules', await suiteEnv()),
  api: async () => vitest('api', await suiteEnv()),
  browser: async () => {
    // With no browser, this says so in one sentence before any emulator starts.
    chromiumLaunchOptions();
    return playwright(await suiteEnv());
  },
  indexes: async () => vitest('indexes', await suiteEnv()),
};

/** Each keeps about one core busy and shares nothing with the others, so they run side by side. */
const SIDE_BY_SIDE = ['lint', 'format', 'types', 'unused', 'upgrade'];

const stageNames = Object.keys(STAGES);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : stageNames;
const unknown = chosen.find((name) => !stageNames.includes(name));
if (unknown) {
  throw new CommandError(`There is no stage "${unknown}": choose from ${stageNames.join(', ')}.`);
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
rmSync(RESULTS_FOLDER, { recursive: true, force: true });
mkdirSync(RESULTS_FOLDER);

const total: Tally = { passed: 0, failed: 0 };
const summary: string[] = [];

async function runStage([name, run]: [string, () => Promise<Tally>]): Promise<void> {
  console.log(`\n== ${name}`);
  const startedAt = performance.now();
  const { passed, failed } = await run().catch((error: unknown) => {
    console.error(error instanceof CommandError ? error.message : error);
    return tallyOf(false);
  });
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(0);
  const outcome = failed ? `FAILED (${failed} of ${passed + failed})` : `ok (${passed})`;
  summary.push(`${name.padEnd(10)}${seconds.padStart(4)} s  ${outcome}`);
  total.passed += passed;
  total.failed += failed;
}

const stages = Object.entries(STAGES).filter(([name]) => chosen.includes(name));
await Promise.all(stages.filter(([name]) => SIDE_BY_SIDE.includes(name)).map(runStage));
for (const stage of stages.filter(([name]) => !SIDE_BY_SIDE.includes(name))) await runStage(stage);
await (await startingSuite?.catch(() => undefined))?.stop();

console.log(`\n${summary.join('\n')}\n\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;
