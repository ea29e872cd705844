import { arrangeOptions } from '@core/arrange';
import type { Question } from '@core/question';
import { seededRandom } from '@core/random';
import type { Sitting } from './store';

/** The questions with their keys, in the order of questions and options that this attempt shows. */
export function satQuestions({ uid, attempt, paper }: Sitting): Question[] {
  const byId = new Map(paper.questions.map((question) => [question.id, question]));
  const questions = attempt.questionIds.flatMap((id) => byId.get(id) ?? []);
  if (!attempt.hall) return questions;
  return questions.map((question) =>
    arrangeOptions(question, seededRandom(`${paper.orderSeed}:${uid}:${question.id}`)),
  );
}
