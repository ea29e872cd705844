// `npm run bench:hall -- --people 100 --seconds 300`. docs/halls.md gives the method.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { HALL } from '@core/hall-limits';
import { startSuite } from './suite/start-suite';
import { CommandError } from './support/command-error';
import { fromRoot } from './support/paths';

const GIVE_UP_AFTER_SECONDS = 900;

const { values } = parseArgs({
  options: {
    people: { type: 'string', default: String(HALL.participants.max) },
    seconds: { type: 'string', default: '300' },
  },
});
const people = Number(values.people);
const seconds = Number(values.seconds);
if (!Number.isInteger(people) || people < 1 || people > HALL.participants.max) {
  throw new CommandError(`--people takes a whole number from 1 to ${HALL.participants.max}.`);
}
if (!(seconds >= 10 && seconds <= 3600)) throw new CommandError('--seconds takes 10 to 3600.');

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
setTimeout(
  () => {
    console.error('The benchmark did not finish in time.');
    process.exit(1);
  },
  (seconds + GIVE_UP_AFTER_SECONDS) * 1000,
);

const isRunning = process.env.FIRESTORE_EMULATOR_HOST && process.env.FUNCTIONS_EMULATOR_HOST;
const suite = isRunning
  ? undefined
  : await startSuite({ logPath: fromRoot('test-results/bench-hall.log'), web: 'none' });
Object.assign(process.env, suite?.env);

console.log(
  `${people} people, ${seconds} s of answering, ${cpus().length} cores, Node ${process.version}`,
);
// Imported only now, because the Admin SDK reads the emulators' addresses as it loads.
const { runBenchmark } = await import('./bench-hall/run');
const isOnTarget = await runBenchmark(people, seconds).finally(() => suite?.stop());
process.exit(isOnTarget ? 0 : 1);
