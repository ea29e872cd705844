import { settleHallsOf } from '../halls/settle-hall';
import type { MemberContext, Operation } from '../platform/operation';
import { examView, resultView } from './exam-view';
import { getSitting, type Sitting } from './store';

/** Looking at an exam whose hall has run out grades and releases it, without waiting for the sweep. */
async function settledSitting(id: string, { uid, nowMs }: MemberContext): Promise<Sitting> {
  const sitting = await getSitting(uid, id);
  if (sitting.attempt.hall?.released !== false) return sitting;
  await settleHallsOf(uid, nowMs);
  return getSitting(uid, id);
}

export const getExam: Operation<'exams.get'> = async ({ id }, context) =>
  examView(await settledSitting(id, context), context.nowMs);

export const examResult: Operation<'exams.result'> = async ({ id }, context) =>
  resultView(await settledSitting(id, context), context.nowMs);
