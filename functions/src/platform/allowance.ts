import { randomUUID } from 'node:crypto';
import type { DocumentReference } from 'firebase-admin/firestore';
import { DAY_MS, LONG_TASK_SECONDS, SECOND_MS } from '@core/limits';
import { userPath } from '@core/paths';
import { AppError } from './errors';
import { documentOf, inTransaction } from './firebase';
import { logFailure } from './log';
import { settings } from './settings';
import { describeWait } from './time';

interface Usage {
  /** Days since 1970, in UTC. */
  day: number;
  count: number;
  /** Those of the count that have not ended, each with the time by which its function has stopped. */
  running?: { id: string; deadlineMs: number }[];
}

function usageRef(uid: string): DocumentReference<Usage, Usage> {
  return documentOf<Usage>(`${userPath(uid)}/usage/generation`);
}

/** A function that ran out of time or memory could not give its generation back, so this does. */
function usageAt(stored: Usage | undefined, nowMs: number): Required<Usage> {
  const day = Math.floor(nowMs / DAY_MS);
  if (stored?.day !== day) return { day, count: 0, running: [] };
  const begun = stored.running ?? [];
  const running = begun.filter(({ deadlineMs }) => nowMs <= deadlineMs);
  return { day, count: stored.count - (begun.length - running.length), running };
}

async function reserveGeneration(uid: string, id: string, nowMs: number): Promise<void> {
  const allowance = settings().DAILY_GENERATION_ALLOWANCE;
  await inTransaction(async (transaction) => {
    const { day, count, running } = usageAt((await transaction.get(usageRef(uid))).data(), nowMs);
    if (count >= allowance) {
      const waitMs = (day + 1) * DAY_MS - nowMs;
      throw new AppError(
        429,
        'ALLOWANCE_USED',
        `You have used today's ${allowance} generations. The allowance renews in ${describeWait(waitMs)}, at midnight UTC. You can still retake your exams.`,
        { retryAfterSeconds: Math.ceil(waitMs / SECOND_MS) },
      );
    }
    const deadlineMs = nowMs + LONG_TASK_SECONDS * SECOND_MS;
    transaction.set(usageRef(uid), {
      day,
      count: count + 1,
      running: [...running, { id, deadlineMs }],
    });
  });
}

/** Never throws, since the generation's own outcome matters more. Left unrecorded, it is free. */
async function endGeneration(uid: string, id: string, isCounted: boolean): Promise<void> {
  await inTransaction(async (transaction) => {
    const usage = (await transaction.get(usageRef(uid))).data();
    if (!usage?.running?.some((each) => each.id === id)) return;
    transaction.update(usageRef(uid), {
      count: isCounted ? usage.count : usage.count - 1,
      running: usage.running.filter((each) => each.id !== id),
    });
  }).catch((error: unknown) => logFailure('endGeneration', error));
}

/**
 * Runs one generation against the user's daily allowance. One that fails is not counted. Where
 * `hasWritten` is given, it decides instead, since work that is cancelled midway has been paid for.
 */
export async function withAllowance<T>(
  uid: string,
  nowMs: number,
  generate: () => Promise<T>,
  hasWritten?: () => boolean,
): Promise<T> {
  const id = randomUUID();
  await reserveGeneration(uid, id, nowMs);
  try {
    const generated = await generate();
    await endGeneration(uid, id, hasWritten?.() ?? true);
    return generated;
  } catch (error) {
    await endGeneration(uid, id, hasWritten?.() ?? false);
    throw error;
  }
}
