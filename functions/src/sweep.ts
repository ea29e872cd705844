import { sweepGenerations } from './exams/sweep-generations';
import { sweepReadings } from './materials/sweep-readings';
import { logFailure } from './platform/log';

const SWEEPS: Record<string, (nowMs: number) => Promise<void>> = {
  sweepReadings,
  sweepGenerations,
};

/** Finishes whatever was left unfinished. One sweep failing does not hold up the others. */
export async function sweepAll(nowMs: number): Promise<void> {
  for (const [name, run] of Object.entries(SWEEPS)) {
    await run(nowMs).catch((error) => logFailure(name, error));
  }
}
