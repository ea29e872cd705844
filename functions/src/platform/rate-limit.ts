import { createHash } from 'node:crypto';
import { type DocumentReference, FieldValue, Timestamp } from 'firebase-admin/firestore';
import { SECOND_MS } from '@core/limits';
import { AppError } from './errors';
import { db, updated } from './firebase';
import { describeWait } from './time';

export interface RateLimit {
  name: string;
  max: number;
  windowMs: number;
  /** What there has been too much of, as in "Too many sign-in attempts". */
  what: string;
}

/** Hashed, so that a counter holds no address or user id. */
function counterRef(limit: RateLimit, subject: string, windowEndMs: number): DocumentReference {
  const id = createHash('sha256').update(`${limit.name}\n${subject}\n${windowEndMs}`).digest('hex');
  return db.collection('rateLimits').doc(id);
}

/**
 * Counts one use by `subject` (an address, an IP, a user), or refuses it. Counting comes before
 * reading, so uses that arrive together cannot all slip under the limit, and no lock is needed.
 * The function returned takes the use back, for limits that count only failures.
 */
export async function countUse(
  limit: RateLimit,
  subject: string,
  nowMs: number,
): Promise<() => Promise<void>> {
  const windowEndMs = (Math.floor(nowMs / limit.windowMs) + 1) * limit.windowMs;
  const ref = counterRef(limit, subject, windowEndMs);
  await ref.set(
    { count: FieldValue.increment(1), expiresAt: Timestamp.fromMillis(windowEndMs) },
    { merge: true },
  );
  if ((await ref.get()).get('count') > limit.max) {
    const waitMs = windowEndMs - nowMs;
    throw new AppError(
      429,
      'RATE_LIMITED',
      `Too many ${limit.what}. Try again in ${describeWait(waitMs)}.`,
      {
        retryAfterSeconds: Math.ceil(waitMs / SECOND_MS),
      },
    );
  }
  return async () => {
    await updated(ref.update({ count: FieldValue.increment(-1) }));
  };
}
