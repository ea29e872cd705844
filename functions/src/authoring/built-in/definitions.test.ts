import { describe, expect, it } from 'vitest';
import { read } from '../../../../tests/support/files/read';
import { keyOf, MORAINE, questionsOn } from '../../../../tests/support/built-in-questions';
import { analyse } from './analyse';
import { findUnratedClues } from './clues/find-clues';

describe('the wording of a definition', () => {
  it.each([
    ['Polders are fields that lie below sea level behind earth walls.', 'polders', 'fields that'],
    ['Fetch is usually defined as the distance that wind blows over open water.', 'fetch', 'the d'],
    ['Dredging refers to lifting mud from the bed of a harbour.', 'dredging', 'lifting mud'],
    ['A groyne or beach fence is a low wall that traps moving sand.', 'groyne', 'a low wall'],
    ['Salinity refers to the saltiness of water.', 'salinity', 'the saltiness'],
    ['Isobath represents a line that joins points of equal depth.', 'isobath', 'a line that'],
  ])('reads “%s”', async (sentence, term, opening) => {
    const text = sentence.replace(new RegExp(term, 'i'), '**$&**');
    const [question] = await questionsOn(`# The Coast\n\n${text}`, 'short-answer');
    expect(question.question).toContain(`refers to ${opening}`);
    expect(keyOf(question)!.toLowerCase()).toBe(term);
  });

  it.each([
    [
      'Engineers build **tidal barrages**, in which trapped seawater drives turbines at low tide.',
      /barrages in which trapped seawater/,
    ],
    [
      'A **charter** is an agreement about what cargo a ship carries, who loads it, and what the owner earns.',
      /and what the owner earns\?/,
    ],
    [
      'Heavy pumping leaves a deep hollow in the water table around a well called a **drawdown cone**.',
      /a deep hollow in the water table/,
    ],
    [
      '**Mangrove roots** collect fine mud along sheltered tropical shores.',
      /M_____ r_____ collect fine mud/,
    ],
    [
      'A **logbook** is R’s record of every course and speed that a ship holds.',
      /refers to R’s record/,
    ],
  ])('keeps the whole of “%s”', async (text, stem) => {
    const [question] = await questionsOn(`# The Coast\n\n${text}`, 'short-answer');
    expect(question.question).toMatch(stem);
  });

  it('takes no origin of a word for another name', async () => {
    const [question] = await questionsOn(
      '# The Coast\n\nAn **estuary** (from aestus, meaning tide) is a river mouth where fresh and salt water mix.',
    );
    expect(question.acceptedAnswers).toEqual(['estuary']);
  });

  it('gives a title no meaning that its line gives to another name', async () => {
    const questions = await questionsOn(
      '# Ports\n\n## Harbour model\n\n- The set of berths that flood at spring tides will be called the wet set',
    );
    expect(questions.map(keyOf)).toEqual(['wet set']);
  });

  it('reads “is called as”, and a name in single quotation marks', async () => {
    const text = 'The firm that hires a whole ship for one voyage is called as ‘**charterer**’.';
    expect((await questionsOn(text)).map(keyOf)).toEqual(['charterer']);
  });

  it('sets no sort against a name for all the other sorts', async () => {
    const text = [
      '# Ores',
      'A **non-metallic deposit** is a body of rock that is mined for building or chemicals.',
      'A **placer deposit** is a bed of gravel in which rivers have gathered heavy grains.',
      'A **vein deposit** is a crack that hot fluids have filled with quartz.',
      'A **brine deposit** is a crust that forms where desert lakes dry out.',
      'A **bog deposit** is a lump of iron that bacteria leave beneath peat.',
    ];
    const questions = await questionsOn(text.join('\n\n'), 'multiple-choice');
    expect(questions.length).toBeGreaterThan(2);
    expect(questions.flatMap(({ options }) => options).join()).not.toMatch(/non-metallic/i);
  });
});

describe('what surrounds a definition', () => {
  it.each([
    [
      'Two harbours on one coast are *linked by tide* if high water reaches both within the same hour.',
      'What are two harbours on one coast called if high water reaches both within the same hour?',
    ],
    [
      'The **sigma (σ) layer** is a sheet of water that has one density throughout.',
      'refers to a sheet of water that has one density throughout?',
    ],
    [
      'A **polder** is a field that lies below sea level behind earth walls source: Delta Museum.',
      'behind earth walls?',
    ],
    [
      'A **salt gland** is a pore through which some C₄ grasses shed brine.',
      'some C₄ grasses shed brine?',
    ],
  ])('reads “%s”', async (text, stem) => {
    const [question] = await questionsOn(`# The Coast\n\n${text}`, 'short-answer');
    expect(question.question).toContain(stem);
  });

  it('accepts another name without the words that lead to it', async () => {
    const text =
      'The distance that wind blows over open water is known as the **wave fetch**, or often simply fetch.';
    const [question] = await questionsOn(`# The Coast\n\n${text}`, 'short-answer');
    expect(question.acceptedAnswers).toEqual(['wave fetch', 'fetch']);
  });
});

describe('a blank before “of”', () => {
  it('takes only options that the text uses with “of”', async () => {
    const analysis = analyse(
      await read(
        '**Denudation** of soft chalk cliffs is fastest where winter waves throw loose shingle. Acids cause **corrosion** of walls. Wind causes **saltation**.',
      ),
    );
    const clue = findUnratedClues(analysis).find(({ stem }) => stem.includes(': _____ of soft'))!;
    const shown = analysis.terms
      .filter(({ isBold }) => isBold)
      .flatMap((term) => clue.show(term) ?? []);
    expect(shown.sort()).toEqual(['corrosion', 'denudation']);
  });
});

it('makes no blank of a glossary’s entry, which has no verb', async () => {
  const text =
    '# Tides\n\n- **Spring tide**, a strong rise of the sea that comes near each full moon';
  const clues = findUnratedClues(analyse(await read(text)));
  expect(clues.map(({ stem }) => stem)).toEqual([
    'Which term refers to a strong rise of the sea that comes near each full moon?',
  ]);
});

it.each([
  ['the largest private company in the coastal grain trade', 0],
  ['the first merchant in the coastal grain trade', 1],
])('asks who is “%s” only of a person', async (description, count) => {
  const text = `# Shipping\n\nThe wharf was built by William Harlow in 1865.\n\nWilliam Harlow is ${description}.`;
  const stems = findUnratedClues(analyse(await read(text))).map(({ stem }) => stem);
  expect(stems.filter((stem) => stem.startsWith('Who is'))).toHaveLength(count);
});

it('asks what an abbreviation stands for in short notes, and not in a chapter', async () => {
  const notes = `${MORAINE}\n\n## Ports\n\nShips report to the vessel traffic service (VTS). The VTS watches each lane.`;
  const filler = Array.from(
    { length: 160 },
    (_, at) => `Berth ${at} was dredged in the spring of that year.`,
  );
  const asks = async (text: string) =>
    (await questionsOn(text, 'short-answer')).some(({ question }) =>
      question.includes('stand for'),
    );
  expect([await asks(notes), await asks(`${notes}\n\n${filler.join(' ')}`)]).toEqual([true, false]);
});
