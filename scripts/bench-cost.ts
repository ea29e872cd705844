// `npm run bench:cost -- FILE`. docs/deploy.md gives the method.
import { existsSync } from 'node:fs';
import { withSuite } from './suite/with-suite';
import { CommandError } from './support/command-error';

const [file] = process.argv.slice(2);
if (!file || !existsSync(file)) throw new CommandError('Usage: npm run bench:cost -- COURSE_FILE');

const costs = await withSuite('bench-cost', 'none', async () =>
  (await import('./bench-cost/run')).measureCosts(file),
);
console.table(costs);
process.exit(0);
