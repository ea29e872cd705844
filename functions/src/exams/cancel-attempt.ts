import { conflict } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import { read } from '../platform/read';
import { sittingAt } from './start-attempt';
import { attemptsOf, examsOf, getAuthoredExam, jobsOf } from './store';

/** Gives up a job, an attempt, or an exam that has none yet. The exam stays in its owner's library. */
export async function cancelAttempt(uid: string, id: string, nowMs: number): Promise<void> {
  await inTransaction(async (transaction) => {
    if (await read(jobsOf(uid).doc(id), transaction)) {
      transaction.delete(jobsOf(uid).doc(id));
      return;
    }
    const ref = attemptsOf(uid).doc(id);
    const stored = await read(ref, transaction);
    const attempt = stored ?? sittingAt(await getAuthoredExam(uid, id, transaction), nowMs).attempt;
    if (attempt.status === 'completed') {
      throw conflict('EXAM_COMPLETED', 'A finished exam cannot be cancelled.');
    }
    if (attempt.hall) {
      throw conflict('HALL_EXAM', 'An exam in a hall cannot be cancelled. Submit it instead.');
    }
    if (attempt.status === 'cancelled') return;
    transaction.set(ref, { ...attempt, status: 'cancelled', cancelledAtMs: nowMs });
    if (!stored) transaction.update(examsOf(uid).doc(id), { hasAttempt: true });
  });
}
