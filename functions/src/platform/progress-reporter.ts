import { SECOND_MS } from '@core/limits';
import { logFailure } from './log';

export interface ProgressReporter<T> {
  report: (progress: T) => void;
  /** Await this before the final write, so that no report lands after it. */
  settled: () => Promise<unknown>;
}

/** Firestore sustains about one write a second to a document, so reports in between are dropped. */
export function progressReporter<T>(write: (progress: T) => Promise<unknown>): ProgressReporter<T> {
  let writes: Promise<unknown> = Promise.resolve();
  let lastReportMs = 0;
  return {
    report: (progress) => {
      if (Date.now() - lastReportMs < SECOND_MS) return;
      lastReportMs = Date.now();
      writes = writes.then(() => write(progress)).catch((error) => logFailure('progress', error));
    },
    settled: () => writes,
  };
}
