import { conflict } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import type { Operation } from '../platform/operation';
import { progressAfter, requireOpen } from './answering';
import { requireAuthor } from './key-access';
import { questionIn } from './review';
import { getSitting, updateAttempt } from './store';

/** Study mode: fixes one answer and gives its key. Asking again changes nothing. */
export const checkAnswer: Operation<'attempts.check'> = ({ id, questionId, answer }, context) =>
  inTransaction(async (transaction) => {
    const { uid, nowMs } = context;
    const sitting = await getSitting(uid, id, transaction);
    requireOpen(sitting.attempt, nowMs);
    requireAuthor(sitting);
    if (sitting.attempt.mode !== 'study') {
      throw conflict('NOT_STUDY_MODE', 'In a timed exam, the answers show once it is submitted.');
    }
    const question = questionIn(sitting, questionId);
    const sent = { answers: { [questionId]: answer }, timeElapsedSeconds: 0 };
    const { answers } = progressAfter(sitting, sent, nowMs);
    const checkedIds = [...new Set([...sitting.attempt.checkedIds, questionId])];
    updateAttempt(transaction, sitting, { answers, checkedIds });
    return { question, answer: answers[questionId] ?? { value: null, atMs: 0 } };
  });
