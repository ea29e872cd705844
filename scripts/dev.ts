import { runLocally } from './local/run-locally';

await runLocally({ hotReload: true });
