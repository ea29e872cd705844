import { hallPath } from '@core/halls/hall';
import { SECOND_MS } from '@core/limits';
import { created, db } from '../platform/firebase';

const LOCK_MS = 20 * SECOND_MS;

/**
 * A hundred screens ask for the same work together, and one of them is enough to do it. Nothing but
 * speed rests on this: the work is safe to do twice, and a lost lock lapses.
 */
export async function unlessUnderWay<T>(
  hallId: string,
  task: 'settle' | 'board',
  nowMs: number,
  work: () => Promise<T>,
): Promise<T | undefined> {
  const lock = db.doc(`${hallPath(hallId)}/locks/${task}-${Math.floor(nowMs / LOCK_MS)}`);
  if (!(await created(lock.create({})))) return undefined;
  try {
    return await work();
  } finally {
    await lock.delete();
  }
}
