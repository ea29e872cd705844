/** What follows from a change to an attempt: its hall's table, progress and review cards. */
import { isHallAttemptId } from '@core/halls/hall';
import { recordTallies } from '../bank/tallies';
import { type Incoming, saveAnswers } from '../exams/answering';
import { closeAttempt } from '../exams/close-attempt';
import { satQuestions } from '../exams/sat-questions';
import { beginIfUnsat } from '../exams/start-attempt';
import { getSitting, type Sitting } from '../exams/store';
import { closeHallAttempt, noteHallProgress, settleHallsOf } from '../halls/sitting';
import type { MemberContext } from '../platform/operation';
import { syncLearning } from '../progress/sync-learning';

export async function withLearningSynced(sitting: Sitting): Promise<Sitting> {
  const { uid, id, attempt } = sitting;
  if (!attempt.learningStale) return sitting;
  // A hall's results are tallied for its host, whose bank its questions are in.
  const isOwn = sitting.paper.authorId === uid;
  await Promise.all([
    syncLearning(uid, id),
    isOwn && recordTallies(uid, id, satQuestions(sitting), [attempt], attempt.completedAtMs ?? 0),
  ]);
  return sitting;
}

export async function saveAttempt(
  id: string,
  { uid, nowMs }: MemberContext,
  incoming: Incoming,
): Promise<Sitting> {
  if (!isHallAttemptId(id)) await beginIfUnsat(uid, id, nowMs);
  const saved = await saveAnswers(uid, id, nowMs, incoming);
  if (saved.attempt.hall && saved.attempt.status === 'open') await noteHallProgress(saved);
  return saved;
}

export async function submitAttempt(
  id: string,
  { uid, nowMs, firstRead }: MemberContext,
  incoming: Incoming,
): Promise<Sitting> {
  if (isHallAttemptId(id)) {
    const submission = { incoming, stored: firstRead };
    return withLearningSynced(await closeHallAttempt(uid, id, nowMs, submission));
  }
  await beginIfUnsat(uid, id, nowMs);
  return withLearningSynced(await closeAttempt(uid, id, nowMs, { incoming }));
}

/** Looking at an attempt whose hall has run out grades and releases it, without waiting for the sweep. */
export async function settledSitting(id: string, { uid, nowMs }: MemberContext): Promise<Sitting> {
  const sitting = await getSitting(uid, id);
  if (sitting.attempt.hall?.released !== false) return sitting;
  await settleHallsOf(uid, nowMs);
  return getSitting(uid, id);
}
