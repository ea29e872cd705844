import type { Page } from '@core/materials/document';
import { describe, expect, it } from 'vitest';
import type { Line, PageLayout, Shape } from '../geometry';
import { layoutPages } from '../layout-pages';

const TOPICS = ['Tides', 'Waves', 'Currents', 'Storms', 'Beaches', 'Dunes', 'Cliffs', 'Reefs'];

/** A Chinese character is an em wide, and any other half as wide. */
function line(text: string, y: number, left = 60, size = 18): Line {
  const ems = (text.length + (text.match(/[\u3000-\uffef]/g)?.length ?? 0)) / 2;
  return { text, spans: [{ text }], left, right: left + ems * size, y, size };
}

function slide(lines: Line[], borders: Shape[] = []): PageLayout {
  return { width: 720, height: 405, lines, borders, slanted: [] };
}

const ORDINARY = TOPICS.map((topic) =>
  slide([
    line(topic, 50, 40, 30),
    line(`• ${topic} change the shape of the coast over many years`, 130),
    line(`• ${topic} differ from bay to bay`, 160),
  ]),
);

function lastOf(...slides: PageLayout[]): Pick<Page, 'blocks' | 'title'> {
  return layoutPages([...ORDINARY, ...slides], true).at(-1)!;
}

function bodyOf(lines: Line[], borders?: Shape[]): string[] {
  const { blocks } = lastOf(slide([line('Shores', 50, 40, 30), ...lines], borders));
  return blocks.slice(1).map(({ kind, level = 1, cells, text }) => {
    const bullet = kind === 'list-item' ? `${'*'.repeat(level)} ` : '';
    return bullet + (cells?.join(' | ') ?? text);
  });
}

describe('a title', () => {
  it('includes a slightly smaller line right above it', () => {
    const lines = [line('Exercise 1', 25, 40, 24), line('Shores', 55, 40, 30)];
    expect(lastOf(slide([...lines, line('Draw a spit.', 130)])).title).toBe('Exercise 1 Shores');
  });

  it("is a section's name over one line that is as large", () => {
    const lines = [line('SOFT COASTS', 180, 280, 26), line('Sand and mud', 270, 274, 26)];
    expect(lastOf(slide(lines)).title).toBe('SOFT COASTS');
  });

  it("is not the code in the opening slide's corner", () => {
    const opening = slide([line('GEO 101', 50, 580, 30), line('Coasts', 200, 280, 44)]);
    expect(layoutPages([opening, ...ORDINARY], true)[0]?.title).toBe('Coasts');
  });

  it('is not a sentence in the middle of a slide', () => {
    const lines = [line('The sea gives and the sea takes.', 150, 60, 22), line('A proverb', 220)];
    expect(lastOf(slide(lines)).title).toBeUndefined();
  });
});

it('keeps a footnote that several slides repeat', () => {
  const slides = ['Spits', 'Bars', 'Lagoons'].map((title) =>
    slide([line(title, 50, 40, 30), line('*Spring tides only', 370, 500, 12)]),
  );
  const footnote = lastOf(...slides).blocks.at(-1);
  expect([footnote?.text, footnote?.boilerplate]).toEqual(['*Spring tides only', undefined]);
});

describe('lines', () => {
  it('that are inequalities stay apart', () => {
    expect(bodyOf([line('a - c ≤ 4', 130), line('b - c ≤ 5', 151)])).toEqual([
      'a - c ≤ 4',
      'b - c ≤ 5',
    ]);
  });

  it('that open with an equation do not go on from a short one', () => {
    const texts = ['Start with two waves', 'a + b = 1 where both heights are shares of the whole'];
    expect(bodyOf(texts.map((text, index) => line(text, 130 + 21 * index)))).toEqual(texts);
  });

  it('of Chinese are joined in a sentence, but not in a list', () => {
    const stacked = (texts: string[]): string[] =>
      bodyOf(texts.map((text, index) => line(text, 130 + 21 * index)));
    const sentence = ['海浪每天都把很多沙子带', '到岸边，又把其中的一些', '带回海里。'];
    const list = ['海浪对沙滩的长期影响', '潮汐对河口的长期影响', '风暴对悬崖的影响'];
    expect(stacked(sentence)).toEqual([sentence.join('')]);
    expect(stacked(list)).toEqual(list);
  });

  it('with a remark far to the right stay in their bullet', () => {
    const lines = [
      line('• The tide rises.', 130),
      line('flood', 130, 600),
      line('The tide falls.', 151, 78),
      line('ebb', 151, 618),
    ];
    expect(bodyOf(lines)).toEqual(['* The tide rises. flood\nThe tide falls. ebb']);
  });

  it('of a table of contents are nested by their indent', () => {
    const lines = [
      line('Origins', 130),
      line('Forms', 190),
      line('Spits', 215, 85),
      line('Summary', 275),
    ];
    expect(bodyOf(lines)).toEqual(['* Origins', '* Forms', '** Spits', '* Summary']);
  });
});

it('reads a ruled table whose Chinese headers are wrapped', () => {
  const borders = [
    ...[100, 150, 180, 210].map((y) => ({ left: 60, right: 260, top: y, bottom: y })),
    ...[60, 160, 260].map((x) => ({ left: x, right: x, top: 100, bottom: 210 })),
  ];
  const lines = [
    line('4', 200, 200),
    line('3', 200, 100),
    line('2', 170, 200),
    line('1', 170, 100),
    line('退潮时候的', 120, 165),
    line('水深', 141, 192),
    line('涨潮时候的', 120, 65),
    line('水深', 141, 92),
  ];
  expect(bodyOf(lines, borders)).toEqual(['涨潮时候的水深 | 退潮时候的水深', '1 | 2', '3 | 4']);
});

it('marks a formula whose long arrow has lost its label', () => {
  expect(bodyOf([line('A −−−→ B + C + D', 150), line('γ', 136, 90, 12)])).toEqual([
    '[formula not read]',
  ]);
});

describe('a sentence goes on', () => {
  it("under its bullet's text, although the line above had room", () => {
    const lines = [
      line('• Sand is moved along the shore by waves, wind and the tide', 130),
      line('• Dunes grow fast, above all', 160),
      line('where grass takes root', 186, 78),
    ];
    expect(bodyOf(lines)[1]).toBe('* Dunes grow fast, above all where grass takes root');
  });

  it('up to the end of its quotation', () => {
    const lines = [line('“Notes on the', 130), line('Northern Coast”', 152)];
    expect(bodyOf(lines)).toEqual(['“Notes on the Northern Coast”']);
  });

  it('at double spacing in a bullet, whose second line is then no title', () => {
    const lines = [
      line('• Sand is moved along the shore by waves and by', 17),
      line('wind from the sea', 50, 78),
    ];
    expect(lastOf(slide(lines)).title).toBeUndefined();
  });
});

it('reads numbers without a stop as those of a list', () => {
  const lines = [line('1 Measure the slope', 130), line('2 Sieve the sand', 152)];
  expect(bodyOf(lines)).toEqual(['* Measure the slope', '* Sieve the sand']);
});

it('puts a formula into the blank that its sentence leaves for it', () => {
  const lines = [line('The mean', 130), line('is the tide level.', 130, 180), line('h', 131, 152)];
  expect(bodyOf(lines)).toEqual(['The mean h is the tide level.']);
});

it('marks a formula as unread where it breaks off beside the parts of a fraction', () => {
  const lines = [line('v =', 200), line('g', 186, 100), line('h', 216, 100)];
  expect(bodyOf(lines)).toEqual(['[formula not read]']);
});

describe("a figure's labels", () => {
  it('stay apart where they stand side by side', () => {
    const lines = [line('Sand', 200), line('Mud', 200, 125), line('Rock', 200, 190)];
    expect(bodyOf(lines)).toEqual(['Sand', 'Mud', 'Rock']);
  });

  it('keep the figure that is centred under them', () => {
    expect(bodyOf([line('Gravel', 200, 300), line('12%', 220, 313.5)])).toEqual(['Gravel 12%']);
  });

  it('along an axis are not parted by the texts beside them', () => {
    const ticks = ['0', '2', '4', '6', '8'].map((tick, at) => line(tick, 340 - 55 * at, 400, 12));
    const texts = [line('• Spring tides', 130), line('• Neap tides', 250)];
    expect(bodyOf([...ticks, ...texts])).toEqual(['* Spring tides', '* Neap tides', '0 2 4 6 8']);
  });
});

it('takes no caption under a picture for a title', () => {
  const drawings = [{ left: 200, right: 500, top: 40, bottom: 280, picture: true }];
  expect(lastOf({ ...slide([line('Harbour 1920', 310, 290)]), drawings }).title).toBeUndefined();
});

it('joins the terms of an equation that stand over their labels', () => {
  const terms = [line('h =', 200), line('a', 200, 110), line('+ b', 200, 145)];
  expect(bodyOf([terms[0]!, terms[1]!, line('tide', 225, 100, 12), terms[2]!])).toEqual([
    'h = a + b',
    'tide',
  ]);
});

it('joins a justified line whose spaces are as wide as those of a table', () => {
  const lines = [
    line('Longshore', 130),
    line('Drift', 130, 303),
    line('moves the sand along the beaches', 152),
  ];
  expect(bodyOf(lines)).toEqual(['Longshore Drift moves the sand along the beaches']);
});

it("makes no table of a chart's foot and its legend", () => {
  const side = ['0', '5', '10'].map((tick, at) => line(tick, 280 - 60 * at, 60, 10));
  const foot = ['2000', '2010', '2020'].map((tick, at) => line(tick, 295, 100 + 150 * at, 10));
  const legend = [line('Sand', 315, 100, 10), line('Mud', 315, 250, 10)];
  expect(bodyOf([...side, ...foot, ...legend])).toEqual([
    '0 5 10',
    '2000 2010 2020',
    'Sand',
    'Mud',
  ]);
});

it('keeps the last line of a centred caption that several slides repeat at their foot', () => {
  const caption = [line('North pier', 350, 105, 12), line('Built of granite', 381, 87, 12)];
  const slides = ['Piers', 'Moles', 'Quays'].map((title) =>
    slide([line(title, 50, 40, 30), ...caption]),
  );
  expect(lastOf(...slides).blocks.filter(({ boilerplate }) => boilerplate)).toEqual([]);
});

it('joins a narrow sentence of Chinese that is wrapped within a word', () => {
  const texts = ['海浪把沙子带到岸', '边，风再把它们吹', '走。'];
  expect(bodyOf(texts.map((text, index) => line(text, 130 + 30 * index)))).toEqual([
    texts.join(''),
  ]);
});

it('reads a ruled table of two rows, however far apart they are', () => {
  const uprights = [50, 250, 450, 650].map((x) => ({ left: x, right: x, top: 100, bottom: 380 }));
  const levels = [100, 140, 380].map((y) => ({ left: 50, right: 650, top: y, bottom: y }));
  const row = (texts: string[], y: number): Line[] =>
    texts.map((text, at) => line(text, y, 60 + 200 * at));
  const lines = [...row(['Shore', 'Grain', 'Slope'], 125), ...row(['Beach', 'Sand', 'Low'], 270)];
  expect(bodyOf(lines, [...uprights, ...levels])).toEqual([
    'Shore | Grain | Slope',
    'Beach | Sand | Low',
  ]);
});

it('reads centred equations before the short line below them, although it was drawn first', () => {
  const lines = [line('and so on', 300), line('h = a + b', 150, 320), line('v = g t', 230, 330)];
  expect(bodyOf(lines)).toEqual(['h = a + b', 'v = g t', 'and so on']);
});

it('puts numbers that are drawn last after their equations', () => {
  const equations = [
    line('h = a + b', 150, 300),
    line('v = g t', 175, 300),
    line('at all times', 220),
  ];
  expect(bodyOf([...equations, line('(1)', 150, 660), line('(2)', 175, 660)])).toEqual([
    'h = a + b (1)',
    'v = g t (2)',
    'at all times',
  ]);
});

it("leaves out a slide's own number where only some slides show it, under the title", () => {
  const slides = ['Piers', 'Moles', 'Quays'].map((title, at) =>
    slide([line(title, 50, 40, 30), line(String(ORDINARY.length + at + 1), 90, 355, 14)]),
  );
  expect(lastOf(...slides).blocks.filter(({ boilerplate }) => !boilerplate)).toHaveLength(1);
});
