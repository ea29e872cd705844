import { describe, expect, it } from 'vitest';
import { documentOf } from '../../../tests/support/exam-writing';
import { ExamChecker, itemFault, optionsAreDistinct } from './check';
import type { WrittenQuestion } from './exam-request';
import { factHash } from './fact';

const document = documentOf([['Moss grows on stone.'], ['A barometer measures air pressure.']]);

const item = (changes: Partial<WrittenQuestion> = {}): WrittenQuestion => ({
  type: 'multiple-choice',
  question: 'Which instrument measures air pressure?',
  options: ['barometer', 'anemometer', 'hygrometer', 'radiosonde'],
  correctAnswer: 0,
  explanation: 'A barometer measures air pressure.',
  topic: 'Instruments',
  source: { page: 2, quote: 'barometer  measures\nair pressure' },
  fact: 'pressure',
  ...changes,
});

describe('one item', () => {
  it('passes when nothing is wrong, and needs no source when there is no file', () => {
    expect(itemFault(item(), document)).toBeNull();
    expect(itemFault(item({ source: null }), null)).toBeNull();
  });

  it.each<[string, Partial<WrittenQuestion>]>([
    ['malformed', { correctAnswer: 4 }],
    ['malformed', { correctAnswer: null }],
    ['malformed', { options: ['barometer', ' '] }],
    ['quote-not-on-page', { source: { page: 1, quote: 'A barometer measures air pressure.' } }],
    ['quote-not-on-page', { source: { page: 2, quote: 'A barometer measures wind.' } }],
    ['quote-not-on-page', { source: null }],
    ['formula-not-read', { question: 'What measures [formula not read]?' }],
    ['malformed', { type: 'ordering', correctAnswer: [0, 1] }],
    ['stem-holds-key', { type: 'short-answer', options: [], correctAnswer: 'instrument' }],
    ['options-alike', { options: ['barometer', 'rain gauge', 'rain  gauge'] }],
    ['catch-all-option', { options: ['barometer', 'anemometer', 'All of the above'] }],
    ['catch-all-option', { options: ['barometer', 'anemometer', 'Both A and B'] }],
    ['stem-leans-on-context', { question: 'Which instrument is in Figure 3?' }],
    ['stem-leans-on-context', { question: 'According to the passage, what measures pressure?' }],
    ['stem-holds-key', { question: 'Barometers are which kind of instrument?' }],
    ['topic-holds-key', { topic: 'The Barometer' }],
    ['key-stands-out', { options: ['a sealed glass column of mercury', 'a vane', 'a cup'] }],
    ['explanation-names-letter', { explanation: 'Option A is right.' }],
  ])('is refused as %s: %j', (fault, changes) => {
    expect(itemFault(item(changes), document)).toBe(fault);
  });

  it('may name the key in a stem that also names a distractor', () => {
    const question = 'Of a barometer and an anemometer, which measures air pressure?';
    expect(itemFault(item({ question }), document)).toBeNull();
  });
});

describe('distinct options', () => {
  it.each([
    ['x + 1', 'x+1'],
    ['cold front', ' cold  front'],
    ['Cold front.', 'cold front'],
  ])('takes "%s" and "%s" for one', (...options) => {
    expect(optionsAreDistinct(options)).toBe(false);
  });

  it.each([
    ['2', '-2'],
    ['r', 'R'],
    ['1.5', '15'],
    ['None', 'none'],
  ])('tells "%s" from "%s"', (...options) => {
    expect(optionsAreDistinct(options)).toBe(true);
  });
});

describe('across an exam', () => {
  function offerAfterFirst(changes: Partial<WrittenQuestion>) {
    const checker = new ExamChecker(null);
    checker.offer(item());
    return {
      fault: checker.offer(item({ fact: 'other', ...changes })),
      count: checker.accepted.length,
    };
  }

  it('lets in another fact with the same options', () => {
    const other = { question: 'Which instrument measures wind speed?', correctAnswer: 1 };
    expect(offerAfterFirst(other)).toEqual({ fault: null, count: 2 });
  });

  it.each<Partial<WrittenQuestion>>([
    { fact: 'pressure', question: 'What did Torricelli invent?' },
    { question: 'Air pressure: which instrument measures it?' },
    {
      question: 'What does the instrument called a barometer measure?',
      options: ['air pressure', 'wind speed', 'humidity'],
    },
    {
      type: 'true-false',
      question: 'The barometer is an instrument that measures air pressure.',
      options: ['True', 'False'],
    },
  ])('refuses the same fact again: $question', (changes) => {
    expect(offerAfterFirst(changes)).toEqual({ fault: 'fact-repeated', count: 1 });
  });

  it("refuses a stem that states another item's answer", () => {
    const question = 'A barometer measures air pressure with a column of which liquid metal?';
    const { fault } = offerAfterFirst({ question, options: ['mercury', 'gallium', 'sodium'] });
    expect(fault).toBe('gives-away-another');
  });
});

describe('a matching question and one on a single fact', () => {
  const matching = item({
    type: 'matching',
    question: 'Relaciona cada término con su descripción.',
    prompts: ['Veleta', 'Barómetro', 'Pluviómetro'],
    options: ['Recoge la lluvia', 'Señala el rumbo del viento', 'Mide la presión'],
    correctAnswer: [1, 2, 0],
    fact: 'instruments',
  });
  const typed = (question: string, correctAnswer: string) =>
    item({ type: 'short-answer', question, options: [], correctAnswer });

  it.each([
    typed(
      'Estación de montaña: ¿Qué término corresponde a esta descripción? «Señala el rumbo del viento»',
      'veleta',
    ),
    typed('En una estación de montaña, ¿para qué sirve un barómetro?', 'mide la presión'),
  ])('are one fact, in either order: $question', (single) => {
    expect(new ExamChecker(null, [matching]).offerChecked(single)).toBe('fact-repeated');
    expect(new ExamChecker(null, [single]).offerChecked(matching)).toBe('fact-repeated');
  });

  it('are two where the pair only leads to another answer', () => {
    const single = typed('¿Qué metal líquido lleva el barómetro que mide la presión?', 'mercurio');
    expect(new ExamChecker(null, [matching]).offerChecked(single)).toBeNull();
  });
});

describe('factHash', () => {
  it('ignores case, spacing, punctuation and plurals, and nothing else', () => {
    expect(factHash('The  Mitochondria make ATP.')).toBe(factHash('mitochondrion makes ATP'));
    expect(factHash('Mitochondria make ATP')).not.toBe(factHash('Mitochondria use ATP'));
    expect(factHash('+')).not.toBe(factHash('-'));
  });
});
