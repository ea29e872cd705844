import { listFromSheet } from '@core/answer-sheet';
import { conflict } from '../platform/errors';
import { db } from '../platform/firebase';
import type { Operation } from '../platform/operation';
import { isPastDeadline, progressAfter, requireOpen } from './answering';
import { attemptsOf, getSitting } from './store';

export const saveProgress: Operation<'exams.saveProgress'> = (
  { id, userAnswers, timeElapsed },
  { uid, nowMs },
) =>
  db.runTransaction(async (transaction) => {
    const sitting = await getSitting(uid, id, transaction);
    requireOpen(sitting.attempt, nowMs);
    if (isPastDeadline(sitting.attempt, nowMs)) {
      throw conflict('DEADLINE_PASSED', 'The time is up, so these answers came too late.');
    }
    const progress = progressAfter(sitting, userAnswers, timeElapsed);
    transaction.update(attemptsOf(uid).doc(id), { ...progress });
    return {
      success: true,
      userAnswers: listFromSheet(sitting.attempt.questionIds, progress.answers),
      timeElapsed: progress.timeElapsedSeconds,
    };
  });
