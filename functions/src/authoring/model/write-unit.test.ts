import { locateQuote, pageText, type Block, type ReadDocument } from '@core/materials/document';
import { gradeAnswer, keyAnswer } from '@core/questions/answers';
import { fromPlain } from '@core/questions/plain';
import { QUESTION_TYPES } from '@core/questions/question-types';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { builtInExam, documentOf, heading } from '../../../../tests/support/exam-writing';
import type {
  ItemsOrder,
  ModelItem,
} from '../../../../scripts/support/stand-in-model/default-replies';
import {
  startModelServer,
  type ModelScript,
} from '../../../../scripts/support/stand-in-model/server';
import { estimateTokens } from '../../platform/model/model-context';
import type { Brief, ExamRequest, WrittenQuestion } from '../exam-request';
import { tally, TELLS } from '../tells';
import { countAskable, planUnits, writeUnit } from '../units';
import { styleSamples } from './style';

vi.mock('../../platform/log');

const pageAbout = (name: string, page: number) =>
  Array.from(
    { length: 8 },
    (_, n) => `The ${name} numbered ${page}x${n} flows into a “great” lake.`,
  ).join(' ');
const book = (length: number) =>
  documentOf(
    Array.from({ length }, (_, page) => [pageAbout(page < 5 ? 'glacier' : 'river', page)]),
  );
const briefOn = (document: ReadDocument): Brief => ({
  document,
  method: 'course-material',
  subject: 'Geography',
  difficulty: 'medium',
  questionTypes: ['multiple-choice'],
  focusAreas: [],
  tutorNotes: null,
});

async function setUp(script?: ModelScript) {
  const { settings: model, calls, close } = await startModelServer({ script });
  onTestFinished(close);
  const write = ({ document = book(40), ...settings }: Partial<ExamRequest> = {}) =>
    builtInExam(document, { questionCount: 10, model, ...settings });
  const orders = (): ItemsOrder[] =>
    calls.filter(({ name }) => name === 'exam_items').map(({ text }) => JSON.parse(text));
  return { write, orders, calls, model };
}

const changingItems =
  (
    change: (item: ModelItem, index: number, order: ItemsOrder) => Partial<ModelItem>,
  ): ModelScript =>
  ({ name, text }, usual) => {
    if (name !== 'exam_items') return undefined;
    const { items } = usual() as { items: ModelItem[] };
    const order = JSON.parse(text);
    return { json: { items: items.map((item, at) => ({ ...item, ...change(item, at, order) })) } };
  };
const changingAnswers =
  (change: (answer: string[], index: number) => string[], inLanguage = true): ModelScript =>
  ({ name }, usual) => {
    if (name !== 'blind_answers') return undefined;
    const given = Object.entries((usual() as { answers: Record<string, string[]> }).answers);
    const answers = Object.fromEntries(given.map(([id, answer], at) => [id, change(answer, at)]));
    return { json: { answers, inLanguage } };
  };
const NOTHING_USABLE = { status: 422, code: 'NO_USABLE_QUESTIONS' };

describe('an exam from a model', () => {
  it('has 100 distinct, cited questions from the whole book, in one round, keyed in every place', async () => {
    const { write, orders } = await setUp();
    const document = book(100);
    const { questions, notice, engine } = await write({ document, questionCount: 100 });
    expect({ notice, engine }).toEqual({ notice: null, engine: 'openai' });
    expect(new Set(questions.map(({ fact }) => fact)).size).toBe(100);
    expect(new Set(questions.map(({ source }) => Math.ceil(source!.page / 10))).size).toBe(10);
    for (const { source } of questions) {
      expect(locateQuote(pageText(document.pages[source!.page - 1]!), source!.quote)).toBeTruthy();
    }
    expect(orders()).toHaveLength(8);
    for (const place of [0, 1, 2, 3]) {
      expect(
        questions.filter(({ correctAnswer }) => correctAnswer === place).length,
      ).toBeGreaterThan(12);
    }
  });

  it('leaves out the questions that the second call finds weakest, but no more than its spares', async () => {
    const script: ModelScript = ({ name }, usual) =>
      name === 'blind_answers'
        ? { json: { ...(usual() as object), weak: ['q7', 'q2', 'q1', 'q3', 'q4'] } }
        : undefined;
    const { write, orders, calls } = await setUp(script);
    const { questions, notice } = await write();
    const asked = JSON.parse(calls.find(({ name }) => name === 'blind_answers')!.text).questions;
    const stems = questions.map(({ question }) => question);
    expect(Object.keys(asked).filter((id) => !stems.includes(asked[id].question))).toEqual([
      'q2',
      'q7',
    ]);
    expect({ notice, rounds: orders().length }).toEqual({ notice: null, rounds: 1 });
  });

  it('is shorter, with the reason, when one page cannot carry 50', async () => {
    const { questions, notice } = await (
      await setUp()
    ).write({ document: book(1), questionCount: 50 });
    expect(questions).toHaveLength(3);
    expect(notice).toMatch(/^3 of the 50 .* no more distinct facts/);
  });

  it("counts two quotes from one sentence as one fact, and stores the file's own wording", async () => {
    const script = changingItems((_, at) => ({
      quote: at % 2 ? 'The glacier numbered 0x0' : '0x0 flows into a "great" lake',
    }));
    const { questions } = await (await setUp(script)).write({ document: book(1) });
    expect(questions.map(({ source }) => source?.quote)).toEqual(['0x0 flows into a “great” lake']);
  });

  it('keeps its instructions the same, whatever the material and the settings', async () => {
    const { write, orders, calls } = await setUp();
    const style = styleSamples(documentOf([['1. Which river is the longest?\nA. Nile\nB. Seine']]));
    await write({ tutorNotes: 'Use maps', difficulty: 'hard', style });
    await write({ document: book(3) });
    expect(orders()[0]).toMatchObject({
      wishes: 'Use maps',
      difficulty: expect.stringMatching(/^hard/),
      style: ['Which river is the longest?\nA. Nile\nB. Seine'],
    });
    expect(new Set(calls.map(({ instructions }) => instructions)).size).toBe(2);
  });

  it('gives a focus area its share', async () => {
    const focusAreas = [{ topic: 'glacier', weight: 60 }];
    const { questions, notice } = await (await setUp()).write({ questionCount: 20, focusAreas });
    expect(questions.filter(({ source }) => source!.page <= 5)).toHaveLength(12);
    expect(notice).toBeNull();
  });

  it.each([
    ['delta', 'The focus area “delta” gave 1 of the 10 questions meant for it.'],
    ['volcano', 'The focus area “volcano” was not found in the file.'],
  ])(
    'fills up, and says so, when the only focus area, %s, falls short',
    async (topic, expected) => {
      const pages = book(20).pages.map(({ blocks }) => blocks);
      const document = documentOf([
        ...pages,
        ['A delta forms where silt settles at the mouth of a stream.'],
      ]);
      const { questions, notice } = await (
        await setUp()
      ).write({ document, focusAreas: [{ topic, weight: 100 }] });
      expect(questions).toHaveLength(10);
      expect(notice).toBe(expected);
    },
  );

  it('keeps off facts that have been asked', async () => {
    const { write } = await setUp();
    const askedFacts = (await write({ document: book(8) })).questions.map(({ fact }) => fact);
    const { questions } = await write({ document: book(8), askedFacts });
    expect(questions.map(({ fact }) => askedFacts.includes(fact))).toEqual(Array(10).fill(false));
  });

  it.each([['B'], ['b)'], ['Option B']])('resolves the key %j', async (answer) => {
    const { write } = await setUp(changingItems(() => ({ answer })));
    expect((await write()).questions).toHaveLength(10);
  });

  it.each([[7], [1], ['E'], ['A and B'], ['no such option'], ['']])(
    'drops an item keyed %j before it is even checked',
    async (answer) => {
      const { write, calls } = await setUp(changingItems(() => ({ answer })));
      await expect(write()).rejects.toMatchObject(NOTHING_USABLE);
      expect(calls.map(({ name }) => name)).not.toContain('blind_answers');
    },
  );

  it.each([
    ['does as it is told', (isTold: boolean) => isTold],
    ['makes half its keys the longest', (_: boolean, at: number) => at % 2 === 0],
  ])(
    'has the longest option as a fair share of its keys, from a model that %s',
    async (_, isLongest) => {
      const script = changingItems(({ options, answer }, at, { longestKey }) => {
        const first = isLongest(longestKey!.includes(at + 1), at) ? 'short' : 'much longer';
        return {
          options: [first, String(answer), ...options!.slice(2).map((text) => text.slice(1))],
        };
      });
      const { questions } = await (
        await setUp(script)
      ).write({ document: book(100), questionCount: 50 });
      const { earned, count } = tally(TELLS.longest, questions);
      expect(count).toBe(50);
      expect(earned).toBeGreaterThanOrEqual(8);
      expect(earned).toBeLessThanOrEqual(16);
    },
  );

  it('shows the checker no key, and replaces what it disputes', async () => {
    const { write, orders, calls } = await setUp(
      changingAnswers((answer, at) => (at % 3 === 2 ? ['A', 'B'] : answer)),
    );
    expect((await write()).questions).toHaveLength(10);
    expect(orders().length).toBeGreaterThan(1);
    expect(Object.keys(JSON.parse(calls[1]!.text).questions.q1)).toEqual([
      'type',
      'question',
      'options',
    ]);
  });

  it('keeps nothing with an invented quote', async () => {
    const { write } = await setUp(
      changingItems(() => ({ quote: 'Rivers flow uphill on Sundays.' })),
    );
    await expect(write()).rejects.toMatchObject(NOTHING_USABLE);
  });

  it.each([
    ['es', 'Spanish', 'El río Ebro desemboca en el mar Mediterráneo, cerca de Tortosa.'],
    ['zh', 'Chinese', '长江是亚洲最长的河流，全长约六千三百公里，最终流入东海。'],
    ['ar', 'Arabic', 'يصب نهر النيل في البحر الأبيض المتوسط.'],
  ])(
    'asks in the language of a %s file, or says that the model would not',
    async (language, name, text) => {
      const document = documentOf([[text]], { language });
      const { write, orders } = await setUp();
      expect((await write({ document })).questions).toMatchObject([{ source: { quote: text } }]);
      expect(orders()[0]?.language).toBe(name);
      const stubborn = await setUp(changingAnswers((answer) => answer, false));
      await expect(stubborn.write({ document })).rejects.toThrow(
        `did not write its questions in ${name}`,
      );
    },
  );

  it('has all eight types, each with a key that earns full marks', async () => {
    const { questions } = await (
      await setUp()
    ).write({ questionTypes: QUESTION_TYPES, questionCount: 20 });
    expect(new Set(questions.map(({ type }) => type)).size).toBe(8);
    for (const question of questions.map((written) => fromPlain(written)!)) {
      expect(gradeAnswer(question, keyAnswer(question))).toBe(1);
    }
    const ordering = questions.find(({ type }) => type === 'ordering');
    expect(ordering?.correctAnswer).not.toEqual([0, 1, 2, 3]);
  });

  it.each(QUESTION_TYPES)(
    'drops a %s question that the blind answer gets otherwise',
    async (type) => {
      const answering = changingAnswers((answer) =>
        answer.length > 2 ? answer.toReversed() : ['7'],
      );
      const marking = { json: { points: [{ evidence: '', verdict: 'missed' }], reason: 'No.' } };
      const { write } = await setUp((call, usual) =>
        call.name === 'mark' ? marking : answering(call, usual),
      );
      await expect(write({ questionTypes: [type] })).rejects.toMatchObject(NOTHING_USABLE);
    },
  );

  it('is written from the subject alone, with no source', async () => {
    const { questions } = await (await setUp()).write({ document: null, questionCount: 60 });
    expect(questions.map(({ source }) => source)).toEqual(Array(60).fill(null));
  });

  it('is written like a sample paper, cites the sample, and has no copy of it', async () => {
    const document = documentOf([['1. Which river is the longest?\nA. Nile\nB. Seine']]);
    const { write, calls } = await setUp(
      changingItems((_, at) => (at ? {} : { question: 'Which river is the longest?' })),
    );
    const { questions } = await write({ document, method: 'sample-questions' });
    const source = { page: 1, quote: expect.stringContaining('Which river is the longest?') };
    expect(questions.map((question) => question.source)).toEqual(Array(10).fill(source));
    expect(JSON.stringify(JSON.parse(calls[1]!.text).questions)).not.toContain('longest');
  });

  it('fails with the cause when every call fails', async () => {
    const { write } = await setUp(() => ({ status: 429 }));
    await expect(write()).rejects.toMatchObject({ code: 'MODEL_RATE_LIMITED' });
  });

  it('is shorter, with the cause, when the service fails part-way', async () => {
    let calls = 0;
    const { write } = await setUp(({ name }) =>
      name === 'exam_items' && (calls += 1) > 1 ? { status: 500 } : undefined,
    );
    expect((await write({ questionCount: 50 })).notice).toMatch(
      /of the 50 questions .* API is unavailable/,
    );
  });

  it.each([
    ['reply', () => ({ content: '{"items":[', finishReason: 'length' as const })],
    ['prompt', (json: unknown) => ({ json, promptTokens: 300 })],
  ])('is asked for again in halves after a %s is cut', async (_, cut) => {
    const { write, orders } = await setUp(({ name, text }, usual) =>
      name === 'exam_items' && JSON.parse(text).count > 6 ? cut(usual()) : undefined,
    );
    expect((await write()).questions).toHaveLength(10);
    expect(orders().map(({ count }) => count)).toEqual([12, 6, 6]);
  });
});

describe('units', () => {
  it('fit a small context, with room for the reply', async () => {
    const { write, calls, model } = await setUp();
    const paragraph = (page: number) =>
      [0, 1, 2].map((n) => pageAbout('river', page * 3 + n)).join(' ');
    const document = documentOf(Array.from({ length: 30 }, (_, page) => [paragraph(page)]));
    const small = { ...model, contextTokens: 4096 };
    const { questions } = await write({
      document,
      questionCount: 20,
      model: small,
      questionTypes: QUESTION_TYPES,
    });
    expect(questions).toHaveLength(20);
    expect(
      Math.max(...calls.map((call) => estimateTokens(call.instructions + call.text))),
    ).toBeLessThan(3300);
  });

  it('reach every slide before any gets a second question, however the work is split', async () => {
    const { model, calls } = await setUp();
    const brief = briefOn({ ...book(24), unit: 'slide' });
    const held: WrittenQuestion[] = [];
    for (const seed of ['a', 'b', 'c', 'd']) {
      const units = planUnits(brief, { count: 5, held, spent: [], model, seed });
      for (const unit of JSON.parse(JSON.stringify(units))) {
        held.push(...(await writeUnit(brief, unit, { held, model, background: true })).questions);
      }
    }
    expect(new Set(held.map(({ source }) => source?.page)).size).toBe(
      countAskable(brief.document!),
    );
    expect(held).toHaveLength(24);
    expect(calls.every(({ isBackground }) => isBackground)).toBe(true);
  });

  it('keep to the chosen pages, and give up on passages that the model passed over', async () => {
    const { model, orders } = await setUp(() => ({ json: { items: [] } }));
    const brief = { ...briefOn(book(10)), pages: [7] };
    const plan = { count: 5, held: [], model, seed: 'seed' };
    const { spent } = await writeUnit(brief, planUnits(brief, { ...plan, spent: [] })[0]!, plan);
    expect(orders()[0]?.passages).toEqual([{ text: pageAbout('river', 6) }]);
    expect(planUnits(brief, { ...plan, spent })).toEqual([]);
  });

  it('mark only a real header row, and leave out unread formulas and reveal steps', async () => {
    const row = (text: string, header = false): Block => ({ kind: 'table-row', text, header });
    const document = documentOf(
      [
        [
          heading('Ports'),
          row('Service | Default port number', true),
          row('Secure shell | twenty-two'),
        ],
        [],
        [
          heading('Flags'),
          row('-l | lists the files of an archive'),
          row('-x | unpacks the archive'),
          'Its size is [formula not read] bytes.',
        ],
      ],
      { unit: 'section' },
    );
    document.pages[1]!.stepOf = 3;
    const { write, orders } = await setUp();
    await write({ document });
    expect(orders()[0]?.passages.map(({ text }) => text)).toEqual([
      'Ports\nService | Default port number\n---\nSecure shell | twenty-two',
      'Flags\n-l | lists the files of an archive\n-x | unpacks the archive',
    ]);
  });
});
