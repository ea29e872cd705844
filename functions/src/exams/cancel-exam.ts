import { conflict } from '../platform/errors';
import { db } from '../platform/firebase';
import type { Operation } from '../platform/operation';
import { attemptsOf, getAttempt } from './store';

export const cancelExam: Operation<'exams.cancel'> = ({ id }, { uid, nowMs }) =>
  db.runTransaction(async (transaction) => {
    const { status, hall, paperId } = await getAttempt(uid, id, transaction);
    if (status === 'completed')
      throw conflict('EXAM_COMPLETED', 'A finished exam cannot be cancelled.');
    if (hall)
      throw conflict('HALL_EXAM', 'An exam in a hall cannot be cancelled. Submit it instead.');
    const ref = attemptsOf(uid).doc(id);
    // One that never got its questions leaves nothing worth keeping.
    if (!paperId) transaction.delete(ref);
    else if (status !== 'cancelled')
      transaction.update(ref, { status: 'cancelled', cancelledAtMs: nowMs });
    return { success: true };
  });
