import { answeredCount } from '@core/exams/answer-sheet';
import { hallAttemptId, progressStepOf } from '@core/halls/hall';
import { ANSWER_GRACE_MS } from '@core/limits';
import { closeAttempt, type Submission } from '../exams/close-attempt';
import { deleteAttempt } from '../exams/new-attempt';
import type { Sitting } from '../exams/store';
import { AppError } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import { read } from '../platform/read';
import { NO_OUTCOME, saveOutcome } from './scores';
import { type RosterRow, hallAttemptRef, membershipsOf, rosterOf, type StoredHall } from './store';

/** Closes and grades a participant's attempt, and puts the score on the roster in the same write. */
export function closeSitting(
  uid: string,
  id: string,
  nowMs: number,
  submission?: Submission,
): Promise<Sitting> {
  return closeAttempt(uid, id, nowMs, {
    ...submission,
    alongside(writer, { attempt }) {
      const { hall, result, completedAtMs } = attempt;
      if (!hall || !result) return;
      saveOutcome(
        writer,
        hall,
        { id: hall.participantId, userId: uid },
        {
          status: 'completed',
          score: result.score,
          unmarked: result.unmarked,
          progressStep: progressStepOf(attempt),
          timeTakenSeconds: result.timeTakenSeconds,
          finishedAtMs: completedAtMs,
          dueAtMs: null,
        },
      );
    },
  });
}

/** An absent person's attempt goes, so that they have no result and never get the key. */
function markIfAbsent(hall: StoredHall, id: string, uid: string, nowMs: number): Promise<boolean> {
  const hallId = hall.id;
  return inTransaction(async (transaction) => {
    const entry = await read(rosterOf(hallId).doc(id), transaction);
    const attempt = await read(hallAttemptRef(uid, hallId), transaction);
    const isDue = nowMs > (entry?.dueAtMs ?? Infinity) + ANSWER_GRACE_MS;
    if (!entry || !isDue) return true;
    if (attempt && (entry.status !== 'joined' || answeredCount(attempt.answers) > 0)) return false;
    saveOutcome(
      transaction,
      hall,
      { id, userId: uid },
      { ...NO_OUTCOME, status: 'absent', dueAtMs: null },
    );
    deleteAttempt(transaction, uid, hallAttemptId(hallId));
    transaction.update(membershipsOf(uid).doc(hallId), {
      isAbsent: true,
      isCurrent: false,
      makeUpClosesAtMs: null,
    });
    return true;
  });
}

/** For someone whose time has run out: grades their saved answers, unless they never opened the exam. */
export async function closeOverdue(
  hall: StoredHall,
  entry: RosterRow,
  nowMs: number,
): Promise<void> {
  const { id, userId, status } = entry;
  if (!userId) return;
  if (status === 'joined' && (await markIfAbsent(hall, id, userId, nowMs))) return;
  await closeSitting(userId, hallAttemptId(hall.id), nowMs).catch((error: unknown) => {
    // Their account has been deleted in the meantime.
    if (!(error instanceof AppError && error.status === 404)) throw error;
  });
}
