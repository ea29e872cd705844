import type { AttemptReview } from '@core/api/attempts';
import { type Attempt, isReleased } from '@core/exams/attempt';
import { gradeAnswer, isNearMiss } from '@core/questions/answers';
import type { Question } from '@core/questions/question';
import { flagInBank } from '../bank/own-questions';
import { AppError, notFound } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import { notFinished, requireReleased } from './key-access';
import { resultOf } from './result-of';
import { satQuestions } from './sat-questions';
import { attemptsOf, getSitting, type Sitting } from './store';

export function reviewOf(sitting: Sitting): AttemptReview {
  const { id, attempt } = sitting;
  const { title, subject, examId, retake, result, answers } = attempt;
  if (!result) throw notFinished();
  const released = isReleased(attempt);
  return {
    id,
    title,
    subject,
    examId,
    hallId: attempt.hall?.id ?? null,
    retake,
    released,
    result,
    questions: released ? satQuestions(sitting) : [],
    answers,
    marks: released ? attempt.marks : {},
    flaggedQuestionIds: Object.keys(attempt.flags),
  };
}

export function questionIn(sitting: Sitting, questionId: string): Question {
  const question = satQuestions(sitting).find(({ id }) => id === questionId);
  if (!question) throw notFound('Question');
  return question;
}

interface Place {
  uid: string;
  id: string;
  questionId: string;
}

/** Changes what its owner has said of one question of a released result, and grades it again. */
function amend(
  { uid, id, questionId }: Place,
  change: (attempt: Attempt, question: Question) => Partial<Attempt>,
): Promise<Sitting> {
  return inTransaction(async (transaction) => {
    const before = await getSitting(uid, id, transaction);
    requireReleased(before);
    const changed = change(before.attempt, questionIn(before, questionId));
    const attempt: Attempt = { ...before.attempt, ...changed, learningStale: true };
    attempt.result = resultOf({ ...before, attempt });
    transaction.set(attemptsOf(uid).doc(id), attempt);
    return { ...before, attempt };
  });
}

function withEntry<T>(record: Record<string, T>, id: string, entry: T | null): Record<string, T> {
  const { [id]: replaced, ...others } = record;
  return entry === null ? others : { ...others, [id]: entry };
}

/** A flag leaves the score alone. It keeps the question out of weak areas, practice and new exams. */
export async function flagQuestion(place: Place, reason: string | null): Promise<Sitting> {
  const sitting = await amend(place, ({ flags }, { id }) => ({
    flags: withEntry(flags, id, reason),
  }));
  const question = questionIn(sitting, place.questionId);
  await flagInBank(place.uid, sitting.attempt.generationMethod, question, reason !== null);
  return sitting;
}

export function requireSatAlone({ hall }: Attempt): void {
  if (hall) throw new AppError(403, 'HOST_MARKS', "A hall's answers are marked by its host.");
}

/** Someone who studies alone marks their own written answers, and may count a near miss. */
export function markOwnAnswer(place: Place, fraction: number | null): Promise<Sitting> {
  return amend(place, (attempt, question) => {
    requireSatAlone(attempt);
    const { answers, marks } = attempt;
    const value = answers[question.id]?.value;
    if (gradeAnswer(question, value) !== null && !isNearMiss(question, value)) {
      throw new AppError(409, 'NOT_MARKABLE', 'This answer is graded by its key.');
    }
    const mark = fraction === null ? null : ({ fraction, by: 'student', comment: '' } as const);
    return { marks: withEntry(marks, question.id, mark) };
  });
}
