import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blankQuestion, problemWith, withoutOption } from './draft';

const question = { ...blankQuestion('q1'), question: 'Which?', options: ['r', 'R', '2', '-2'] };

it('never moves the key to another option when one is removed', () => {
  fc.assert(
    fc.property(fc.nat(3), fc.nat(3), (key, removed) => {
      const { options, correctAnswer } = withoutOption(
        { ...question, correctAnswer: key },
        removed,
      );
      if (key === removed) expect(correctAnswer).toBeNull();
      else expect(options[correctAnswer!]).toBe(question.options[key]);
    }),
  );
});

it('accepts a question that only lacks its key', () => {
  expect(problemWith(question)).toBeNull();
});

it.each([
  [{ question: ' ' }, 'Write the question'],
  [{ options: ['a', ' '] }, 'option B'],
  [{ options: ['a', 'a '] }, 'the same'],
  [{ topic: '' }, 'topic'],
  [{ source: { page: 0, quote: 'text' } }, 'source'],
])('names the problem with %j', (change, words) => {
  expect(problemWith({ ...question, ...change })).toContain(words);
});
