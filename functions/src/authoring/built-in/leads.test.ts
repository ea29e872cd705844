import { describe, expect, it } from 'vitest';
import { builtInExam, fixture, fixtureText, keyOf } from '../../../../tests/support/exam-writing';
import { read } from '../../../../tests/support/files/read';
import type { WrittenQuestion } from '../exam-request';

const asked = (questions: WrittenQuestion[]) =>
  questions.map((question) => `${question.question} ${keyOf(question)}`);
const weather = (await builtInExam(await fixture('weather'))).questions;
const deck = (await builtInExam(await fixture('networks-deck'))).questions;

/** The questions that quote an extra paragraph, over several exams on the weather chapter. */
async function questionsWith(paragraph: string) {
  const document = await read(`${fixtureText('weather')}\n${paragraph}\n`);
  const exams = await Promise.all(['a', 'b', 'c'].map((seed) => builtInExam(document, { seed })));
  return exams.flatMap(({ questions }) => questions);
}

describe('forms of question', () => {
  it.each([
    'Plants lose water through tiny pores in their leaves. What is this process called? transpiration',
    'As altitude increases, what change is expected in air pressure? A decrease',
    'What is the effect of a rise in temperature on the rate of evaporation? An increase',
    'Who devised a scale that rates the wind by its effect on the sea? Francis Beaufort',
  ])('asks of prose: %s', (expected) => {
    expect(asked(weather)).toContain(expected);
  });

  it('asks of a table and of a numbered sequence', () => {
    expect(asked(deck)).toContainEqual(
      expect.stringMatching(
        /^What is the (purpose of “DNS”\? Finding addresses|default port of “DNS”\? 53)$/,
      ),
    );
    const order = deck.find(({ question }) => question.includes('stages of a web request'))!;
    const place = ['first', 'second', 'third', 'last'].findIndex((word) =>
      order.question.includes(word),
    );
    expect(keyOf(order)).toBe(
      ['name lookup', 'connection setup', 'data transfer', 'connection teardown'][place],
    );
  });

  it('keys the one option that a list does not hold', () => {
    const odd = deck.find(({ question }) => question.includes('NOT'))!;
    const outsiders = odd.options.filter(
      (option) => !/bandwidth|latency|jitter|packet loss/i.test(option),
    );
    expect(outsiders).toEqual([keyOf(odd)]);
  });

  it('sets a person against people, and a year against sorted years', () => {
    const people = weather.filter(({ question }) => /^(In \d+, w|W)ho /.test(question));
    expect(people.length).toBeGreaterThan(1);
    for (const option of people.flatMap(({ options }) => options))
      expect(option).toMatch(/Torricelli|Howard|Beaufort|FitzRoy|Bjerknes/);
    const year = weather.find(({ question }) => question.startsWith('In what year'))!;
    expect(year.options).toEqual(year.options.toSorted());
    expect(year.source!.quote).toContain(keyOf(year));
  });

  it('explains a term by what its distractors mean', () => {
    const { explanation, source } = weather.find((question) =>
      question.source!.quote.startsWith('A barometer'),
    )!;
    expect(explanation).toContain(source!.quote);
    expect(explanation).toMatch(/(Anemometer|Hygrometer): an instrument that measures/);
  });
});

describe('what is never asked', () => {
  it('offers neither a synonym nor a broader term against the key', async () => {
    const questions = await questionsWith(
      'A **gauge** is an instrument that shows an amount on a dial or scale. A **pluviometer**, also called an **udometer**, is a gauge that collects falling rain.',
    );
    const rain = questions.filter(({ source }) => source!.quote.includes('falling rain'));
    expect(rain.length).toBeGreaterThan(0);
    for (const option of rain.flatMap(({ options }) => options))
      expect(option).not.toMatch(/^(udometer|gauge)$|dial or scale/i);
  });

  it('skips sentences that lean on a figure, an example or an earlier sentence', async () => {
    const questions = await questionsWith(
      'This makes the barometer swing wildly before a violent storm. The hygrometer in the figure records a damp and foggy night. Suppose a gale blows. The anemometer spins quickly on the harbour roof.',
    );
    expect(JSON.stringify(questions)).not.toMatch(/wildly|foggy|harbour/);
  });
});
