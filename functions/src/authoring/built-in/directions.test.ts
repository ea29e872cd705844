import { describe, expect, it } from 'vitest';
import { asked, questionsOnSlides } from '../../../../tests/support/built-in-questions';
import { bullet, heading } from '../../../../tests/support/exam-writing';

const questionsOnLines = (...lines: string[]) =>
  questionsOnSlides([[heading('At sea'), ...lines.map((line) => bullet(line))]], 'multiple-choice');

describe('which way a quantity moves', () => {
  it.each([
    [
      'As water temperature rises, the amount of dissolved oxygen falls.',
      'As water temperature rises, the amount of dissolved oxygen _____. falls',
    ],
    [
      'The speed of a shallow wave decreases as the friction of the seabed increases.',
      'The speed of a shallow wave _____ as the friction of the seabed increases. decreases',
    ],
    [
      'An increase in salt content decreases the freezing point of water.',
      'An increase in salt content _____ the freezing point of water. decreases',
    ],
    [
      'As the salt content increases, the density of surface water increases.',
      'As the salt content increases, the density of surface water _____. rises',
    ],
  ])('leaves out the effect in “%s”', async (line, expected) => {
    const questions = await questionsOnLines(line);
    expect(asked(questions)).toEqual([`Complete the sentence: ${expected}`]);
    expect(questions[0].options).toHaveLength(3);
  });

  it.each([
    ['no cause', 'The tide rises along the coast and the harbour level falls behind it.'],
    ['a doubt', 'When water temperature rises, the amount of dissolved oxygen may fall.'],
    ['one case', 'When the tide rises by 3 metres, the flow of the river current falls.'],
    ['an option that would not fit', 'When wind speed rises, sailors meet larger ocean waves.'],
  ])('asks nothing of %s', async (_, line) => {
    expect(await questionsOnLines(line)).toEqual([]);
  });

  it('takes a sentence and its mirror image for one fact', async () => {
    const questions = await questionsOnLines(
      'As water temperature rises, the amount of dissolved oxygen falls.',
      'As water temperature falls, the amount of dissolved oxygen rises.',
    );
    expect(questions).toHaveLength(1);
  });
});
