import { sweepAccounts } from './accounts/sweep-accounts';
import { sweepGenerations } from './exams/sweep-generations';
import { sweepHalls } from './halls/settle-hall';
import { sweepReadings } from './materials/sweep-readings';
import { logFailure } from './platform/log';
import { sweepLearning } from './progress/sync-learning';

const SWEEPS: Record<string, (nowMs: number) => Promise<void>> = {
  sweepReadings,
  sweepGenerations,
  sweepHalls,
  sweepLearning,
  sweepAccounts,
};

/** Finishes whatever was left unfinished. One sweep failing does not hold up the others. */
export async function sweepAll(nowMs: number): Promise<void> {
  for (const [name, run] of Object.entries(SWEEPS)) {
    await run(nowMs).catch((error) => logFailure(name, error));
  }
}
