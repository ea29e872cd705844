import { type ApiClient, newMember } from './api-client';
import { callOperation, idTokenOf } from './callable';

export interface WrittenQuestion {
  question: string;
  options: string[];
  correctAnswer: number;
  explanation?: string;
}

/** Sums whose keys move through the four positions. */
export function sums(count: number): WrittenQuestion[] {
  return Array.from({ length: count }, (_, index) => ({
    question: `What is ${index} plus 10?`,
    options: [0, 1, 2, 3].map((place) => String(index + 10 + place - (index % 4))),
    correctAnswer: index % 4,
  }));
}

/** A new member with an open exam of exactly these questions. */
export async function memberWithExam(
  questions: WrittenQuestion[],
): Promise<{ member: ApiClient; id: string; keys: number[] }> {
  const member = await newMember();
  const { id } = await member.generate();
  const { error } = await callOperation(
    'exams.edit',
    { id, questions },
    await idTokenOf(member.id),
  );
  if (error) throw new Error(error.message);
  return { member, id, keys: questions.map(({ correctAnswer }) => correctAnswer) };
}
