import { type AttemptResult, isReleased } from '@core/exams/attempt';
import { grade, recommend, tallyTopics, trustedQuestions, weakTopics } from '@core/exams/grading';
import { askedQuestions } from './sat-questions';
import type { Sitting } from './store';

/** The result of a completed attempt as its paper, marks, flags and release now stand. */
export function resultOf(
  sitting: Pick<Sitting, 'attempt' | 'paper'>,
  timeTakenSeconds = sitting.attempt.result?.timeTakenSeconds ?? 0,
): AttemptResult {
  const { attempt } = sitting;
  const questions = askedQuestions(sitting);
  const weak = isReleased(attempt)
    ? weakTopics(tallyTopics(trustedQuestions(questions, attempt.flags), attempt))
    : [];
  return {
    ...grade(questions, attempt),
    timeTakenSeconds,
    weakAreas: weak.map(({ topic }) => topic),
    recommendations: weak.map((tally) => recommend(tally, attempt.materialIds.length > 1)),
  };
}
