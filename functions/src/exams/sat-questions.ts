import { inOrder } from '@core/questions/order';
import type { Question } from '@core/questions/question';
import type { Sitting } from './store';

type Sat = Pick<Sitting, 'attempt' | 'paper'>;

/** The attempt's questions with their keys. Answers name options by id, so this is enough to grade them. */
export function askedQuestions({ attempt, paper }: Sat): Question[] {
  const byId = new Map(paper.questions.map((question) => [question.id, question]));
  return attempt.questionIds.flatMap((id) => byId.get(id) ?? []);
}

/** The questions with their keys, in the order of questions and options that this attempt shows. */
export function satQuestions(sitting: Sat): Question[] {
  const { optionOrder } = sitting.attempt;
  return askedQuestions(sitting).map((question) => inOrder(question, optionOrder[question.id]));
}
