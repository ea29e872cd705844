import type { DocumentReference } from 'firebase-admin/firestore';
import { DAY_MS, SECOND_MS } from '@core/limits';
import { userPath } from '@core/paths';
import { AppError } from './errors';
import { db, documentOf } from './firebase';
import { settings } from './settings';
import { describeWait } from './time';

interface Usage {
  /** Days since 1970, in UTC. */
  day: number;
  count: number;
}

function usageRef(uid: string): DocumentReference<Usage, Usage> {
  return documentOf<Usage>(`${userPath(uid)}/usage/generation`);
}

async function reserveGeneration(uid: string, nowMs: number): Promise<void> {
  const day = Math.floor(nowMs / DAY_MS);
  const allowance = settings().DAILY_GENERATION_ALLOWANCE;
  await db.runTransaction(async (transaction) => {
    const usage = (await transaction.get(usageRef(uid))).data();
    const count = usage?.day === day ? usage.count : 0;
    if (count >= allowance) {
      const waitMs = (day + 1) * DAY_MS - nowMs;
      throw new AppError(
        429,
        'ALLOWANCE_USED',
        `You have used today's ${allowance} generations. The allowance renews in ${describeWait(waitMs)}, at midnight UTC. You can still retake your exams.`,
        { retryAfterSeconds: Math.ceil(waitMs / SECOND_MS) },
      );
    }
    transaction.set(usageRef(uid), { day, count: count + 1 });
  });
}

export async function refundGeneration(uid: string, startedAtMs: number): Promise<void> {
  await db.runTransaction(async (transaction) => {
    const usage = (await transaction.get(usageRef(uid))).data();
    if (usage?.day !== Math.floor(startedAtMs / DAY_MS) || usage.count === 0) return;
    transaction.update(usageRef(uid), { count: usage.count - 1 });
  });
}

/** Runs one generation against the user's daily allowance. One that fails is not counted. */
export async function withAllowance<T>(
  uid: string,
  nowMs: number,
  generate: () => Promise<T>,
): Promise<T> {
  await reserveGeneration(uid, nowMs);
  try {
    return await generate();
  } catch (error) {
    await refundGeneration(uid, nowMs);
    throw error;
  }
}
