import { describe, expect, it } from 'vitest';
import type { Glyph, Shape } from '../geometry';
import { buildLines } from '../lines';
import { findRules } from './rules';
import { buildRuns } from './runs';
import { withStrokedRoots } from './formulas/stroked-roots';
import { withScatteredFormulasInOrder } from './formulas/scattered-formulas';
import { markTypewriterFonts } from './typewriter-fonts';

/** Characters of 20 points that are each 10 wide. */
function maths(text: string, x: number, y = 100, more: Partial<Glyph> = {}): Glyph[] {
  const style = { size: 20, font: 'maths', bold: false, mono: false, maths: true, ...more };
  return [...text].map((character, index) => {
    const left = x + 10 * index;
    return { text: character, left, right: left + 10, y, ...style };
  });
}

function linesOf(glyphs: Glyph[][], shapes: Shape[] = []): string[] {
  return buildLines(buildRuns(glyphs.flat(), shapes).runs).map(({ text }) => text);
}

it('writes in a bar that is drawn between brackets', () => {
  const brackets = { left: 11, right: 49, top: 85, bottom: 104, encloses: '()', separators: [30] };
  expect(linesOf([maths('p', 0), maths('B', 17), maths('A', 33)], [brackets])).toEqual(['p(B|A)']);
});

it("takes a letter's own outline for no root", () => {
  const outline = { left: 10.5, right: 20, top: 86, bottom: 100.3, encloses: '√' };
  expect(linesOf([maths('ΔU', 0)], [outline])).toEqual(['ΔU']);
});

it('keeps what stands over an arrow in its line', () => {
  const glyphs = [maths('A', 0), maths('→', 14), maths('k', 14, 86, { size: 14 }), maths('B', 28)];
  expect(linesOf(glyphs)).toEqual(['A →^k B']);
});

it.each([
  ['a formula', maths('t=2', 64, 122), 't=2'],
  ["a slide's number", maths('7', 68, 119, { size: 10, maths: false }), '7'],
])('takes %s that starts under the end of a sentence for no index', (_, below, text) => {
  expect(linesOf([maths('Hence:', 0, 100, { maths: false }), below])).toEqual(['Hence:', text]);
});

it('reads a formula from the left among right-to-left words, also in Persian digits', () => {
  const words = (text: string, x: number): Glyph[] =>
    maths('_', x, 100, { text, right: x + 60, maths: false });
  const inText = (text: string, x: number): Glyph[] =>
    maths(text, x, 100, { maths: false, font: 'text' });
  const formula = [
    inText('(', 76),
    maths('n', 86),
    inText(')', 96),
    inText('=', 111),
    maths('۸', 126),
  ];
  expect(linesOf([words('است', 0), maths(':', 65), ...formula, words('تعداد', 141)])).toEqual([
    'تعداد (n) = ۸: است',
  ]);
  expect(
    linesOf([maths('۱۲', 0), maths('<', 25), maths('۳۴', 40, 100, { font: 'other' })]),
  ).toEqual(['۱۲ < ۳۴']);
});

it('puts two letters that are drawn together back into their two lines', () => {
  const prose = (text: string, x: number, y: number): Glyph[] =>
    maths(text, x, y, { maths: false, font: 'text' });
  const lines = [prose('Width', 0, 100), prose('sets', 70, 100), prose('height', 0, 125)];
  expect(linesOf([maths('w', 55), maths('h', 65.5, 125), ...lines])).toEqual([
    'Width w sets',
    'height h',
  ]);
});

it('reads an index that is lowered only a little', () => {
  expect(linesOf([maths('A', 0), maths('0', 10, 101.55, { size: 13 })])).toEqual(['A₀']);
});

it('takes an underlined heading and the start of the next line for no fraction', () => {
  const lines = [
    maths('Note:', 0, 100, { maths: false }),
    maths('Breakwaters', 0, 124, { maths: false }),
  ];
  expect(linesOf(lines, [{ left: 0, right: 50, top: 104, bottom: 104 }])).toEqual([
    'Note:',
    'Breakwaters',
  ]);
});

it('reads a raised ring as degrees', () => {
  expect(linesOf([maths('25', 0), maths('∘', 20, 92, { size: 14 })])).toEqual(['25°']);
});

it('reads a fraction whose bar is thick', () => {
  const glyphs = [maths('v', 0), maths('=', 15), maths('ab', 30, 86), maths('c', 35, 113)];
  expect(linesOf(glyphs, [{ left: 30, right: 50, top: 96, bottom: 100 }])).toEqual(['v = (ab)/c']);
});

it('puts tall brackets that are drawn last around what they hold', () => {
  const bracket = (text: string, x: number): Glyph[] =>
    [80, 120].flatMap((y) => maths(text, x, y, { tall: true }));
  const glyphs = [
    [...maths('v', 0), ...maths('=', 15), ...maths('a', 42, 86), ...maths('b', 42, 113)],
    [...bracket('(', 30), ...bracket(')', 54), ...maths('T', 64, 125, { size: 12 })],
  ];
  expect(linesOf(glyphs, [{ left: 42, right: 52, top: 95, bottom: 95 }])).toEqual(['v = (a/b)_T']);
});

it('closes up capitals that are spaced slightly and unevenly', () => {
  const letters = [...'TIDES’END'].flatMap((letter, index) =>
    maths(letter, 12.5 * index + (index > 0 ? 0.6 : 0) + (index > 5 ? 6 : 0), 100, {
      maths: false,
      spaced: index === 6,
    }),
  );
  expect(linesOf([letters])).toEqual(['TIDES’ END']);
});

it('reads limits that stand far above and below the right of a sum', () => {
  const small = { size: 14 };
  const glyphs = [
    maths('∑', 0),
    maths('k', 10, 117, small),
    maths('n', 10, 80, small),
    maths('x', 22),
  ];
  expect(linesOf(glyphs)).toEqual(['∑_kⁿ x']);
});

it('takes no baseline from a sum that hangs below the line, however long its limits', () => {
  const small = { size: 14 };
  const glyphs = [
    maths('y', 0),
    maths('t', 10, 105, small),
    maths('=', 24),
    maths('D', 50, 77, small),
    maths('∑', 50, 110, { tall: true }),
    maths('d=1', 40, 125, small),
    maths('w', 74),
    maths('d', 84, 105, small),
  ];
  expect(linesOf(glyphs).join().replace(/ /g, '')).toBe('y_t=∑_(d=1)^Dw_d');
});

it('reads a root whose sign is drawn in pieces', () => {
  const sign = [72, 84, 96].flatMap((y) => maths('√', 0, y, { tall: true }));
  const bar = { left: 10, right: 30, top: 72, bottom: 72 };
  expect(linesOf([sign, maths('gh', 10)], [bar])).toEqual(['√(gh)']);
});

it('keeps the index of a power in that power', () => {
  const glyphs = [
    maths('e', 0),
    maths('k', 10, 94, { size: 14 }),
    maths('0', 20, 97, { size: 10 }),
  ];
  expect(linesOf(glyphs)).toEqual(['e^k₀']);
});

it('writes out the cases after a lone brace, and leaves their number outside', () => {
  const brace = maths('{', 0, 70, { tall: true });
  const glyphs = [
    brace,
    maths('v=gh', 10, 86),
    maths('1', 10, 114),
    maths('h=0', 60, 114),
    maths('(3)', 200),
  ];
  expect(linesOf(glyphs)).toEqual(['{v=gh; 1, h=0}', '(3)']);
});

it('puts a comma that is drawn first between the terms that it parts', () => {
  const index = { size: 14 };
  const terms = [maths('x', 0), maths('1', 10, 104, index), maths('y', 31)];
  expect(linesOf([maths(',', 20), ...terms])).toEqual(['x₁,y']);
});

it("takes no box's shadow for a formula in the sentence before it", () => {
  const shadow = { left: 50, right: 150, top: 82, bottom: 108, picture: true };
  const box = { left: 54, right: 146, top: 84, bottom: 102 };
  const words = maths('sum:', 0, 100, { maths: false });
  expect(linesOf([words], [shadow, box])).toEqual(['sum:']);
  expect(linesOf([words], [shadow])).toEqual(['sum: [formula not read]']);
});

it('keeps the power of a tall bracket in its line', () => {
  const glyphs = [maths('(a+b)', 0), maths('2', 50, 68, { size: 14 }), maths('=c', 65)];
  expect(linesOf(glyphs)).toEqual(['(a+b)² =c']);
});

it('reads a root that is drawn as separate strokes', () => {
  const strokes = [
    { left: 2, right: 6, top: 94, bottom: 102 },
    { left: 6, right: 10, top: 82, bottom: 102 },
    { left: 10, right: 30, top: 82, bottom: 82 },
  ];
  const glyphs = withStrokedRoots(maths('gh', 10), findRules(strokes), strokes);
  expect(linesOf([glyphs], strokes)).toEqual(['√(gh)']);
});

it("keeps a listing's line whole where a figure is in a font of its own", () => {
  const typed = { maths: false, mono: true };
  const figure = maths('12', 70, 100, { maths: false, font: 'bold' });
  const glyphs = [...maths('tide', 0, 100, typed), ...figure, ...maths('cm', 120, 100, typed)];
  markTypewriterFonts(glyphs);
  expect(linesOf([glyphs])).toEqual(['tide   12   cm']);
});

it('negates a sign under a division slash of no width', () => {
  const slash = maths('\u2215', 10, 100, { right: 10 });
  expect(
    linesOf([maths('i', 0), slash, maths('=', 10)])
      .join()
      .replace(/ /g, ''),
  ).toBe('i≠');
});

it('puts a wide accent on the middle of its word', () => {
  const hat = maths('\u0302', 0, 96, { tall: true, right: 30 });
  expect(linesOf([hat, maths('Var', 0)])).toEqual(['Vâr']);
});

it('joins the parts of a typed line that are drawn out of turn', () => {
  const typed = { maths: false, mono: true };
  const glyphs = [
    maths('tide', 0, 100, typed),
    maths('end', 0, 130, typed),
    maths('high', 53, 100, typed),
  ];
  expect(linesOf(glyphs)).toEqual(['tide high', 'end']);
});

it('marks a matrix whose brackets are unnamed pieces', () => {
  const bracket = (x: number): Glyph[] =>
    [70, 100].flatMap((y) => maths('\ue001', x, y, { tall: true }));
  const glyphs = [bracket(0), maths('a', 10, 86), maths('b', 10, 114), bracket(20)];
  expect(linesOf(glyphs)).toEqual(['[formula not read]']);
});

it('keeps a typed space in type so condensed that it leaves no gap', () => {
  const letters = [...'lowtide'].flatMap((letter, index) =>
    maths(letter, 8 * index + (index > 2 ? 2 : 0), 100, { maths: false, spaced: index === 3 }),
  );
  expect(linesOf([letters])).toEqual(['low tide']);
});

function prose(text: string, x: number, y = 100): Glyph[] {
  return maths(text, x, y, { maths: false, font: 'text' }).filter((glyph) => glyph.text !== ' ');
}

function bar(left: number, right: number, y: number): Shape {
  return { left, right, top: y, bottom: y };
}

describe('a fraction', () => {
  it('may be put together from text boxes and a line', () => {
    const glyphs = [prose('dx', 55, 86), prose('v =', 0), prose('dt', 50, 118)];
    expect(linesOf(glyphs, [bar(45, 85, 95)])).toEqual(['v = (dx)/(dt)']);
  });

  it('may hold another whose parts are drawn apart', () => {
    const glyphs = [prose('n', 50, 140), prose('a', 50, 86), prose('z =', 0), prose('s', 50, 113)];
    expect(linesOf(glyphs, [bar(48, 62, 120), bar(42, 68, 95)])).toEqual(['z = a/(s/n)']);
  });

  it("does not lose its numerator's index to a root under it", () => {
    const numerator = [maths('p', 40, 86), maths('1', 50, 90, { size: 12 })];
    const glyphs = [maths('z =', 0), ...numerator, maths('√', 35, 98), maths('st', 45, 116)];
    expect(linesOf(glyphs, [bar(45, 65, 98), bar(35, 65, 95)])).toEqual(['z = p₁/(√(st))']);
  });

  it('keeps its denominator out of a root over it', () => {
    const small = { size: 14 };
    const glyphs = [
      maths('z =', 0),
      maths('√', 35, 76),
      maths('a+b', 45, 90, small),
      maths('2', 50, 108, small),
    ];
    expect(linesOf(glyphs, [bar(45, 75, 76), bar(35, 75, 95)])).toEqual(['z = (√(a+b))/2']);
  });

  it('is not an underlined link that is wrapped and centred', () => {
    const glyphs = [prose('http://sea.test/', 0), prose('tides', 55, 124)];
    expect(linesOf(glyphs, [bar(0, 160, 104)])).toEqual(['http://sea.test/', 'tides']);
  });

  it("does not take a word's last letter for its numerator", () => {
    const glyphs = [prose('axis', 0), prose('X', 30, 126)];
    expect(linesOf(glyphs, [bar(30, 40, 108)]).join(' ')).toBe('axis X');
  });
});

it('reads brackets that are drawn twice only once', () => {
  const brackets = { left: 11, right: 33, top: 85, bottom: 104, encloses: '()' };
  expect(linesOf([maths('f', 0), maths('x', 17)], [brackets, { ...brackets }])).toEqual(['f(x)']);
});

it('marks what stands between tall brackets that have no names', () => {
  const tall = { tall: true };
  const glyphs = [maths('\ue003', 0, 84, tall), maths('a,b', 10), maths('\ue004', 40, 84, tall)];
  expect(linesOf(glyphs)).toEqual(['[formula not read]']);
});

it('keeps words that are stacked beside an equation', () => {
  const glyphs = [prose('x = 1;', 0), prose('shared', 65, 88), prose('values', 65, 112)];
  expect(linesOf(glyphs).join(' ')).toBe('x = 1; shared values');
});

it('keeps the label under a lengthened arrow', () => {
  const arrow = [maths('−', 15), maths('−', 22), maths('→', 29)];
  const glyphs = [maths('A', 0), ...arrow, maths('n', 22, 114, { size: 14 }), maths('B', 44)];
  expect(linesOf(glyphs)).toEqual(['A →_n B']);
});

it('writes in an arrow that is drawn within a line, but not one between two boxes', () => {
  const glyphs = [prose('A + B', 0), prose('C', 120)];
  const arrow = [bar(60, 105, 94), { left: 103, right: 110, top: 90.5, bottom: 97.5 }];
  expect(linesOf(glyphs, arrow)).toEqual(['A + B → C']);
  const box = { left: -8, right: 58, top: 70, bottom: 120 };
  expect(linesOf(glyphs, [box, ...arrow])).toEqual(['A + B', 'C']);
});

describe('in a formula of Equation Editor', () => {
  it('strokes are bars and slashes', () => {
    const stroke = (left: number, right = left): Shape => ({ left, right, top: 83, bottom: 105 });
    const glyphs = [prose('y =', 0), prose('a', 41), prose('b', 58)].flat();
    const signs = withStrokedRoots(glyphs, [], [stroke(40), stroke(69), stroke(51, 58)]);
    expect(signs.map(({ text }) => text).join('')).toBe('y=|a/b|');
  });

  it('a matrix is one mark, in whatever order it is drawn', () => {
    const pieces = (text: string, x: number): Glyph[] =>
      [88, 104, 120].flatMap((y) => maths(text, x, y, { maths: false, tall: true }));
    const glyphs = [
      prose('1', 50, 88),
      pieces('[', 38),
      prose('v =', 0),
      pieces(']', 62),
      prose('2', 50, 118),
    ];
    expect(linesOf([withScatteredFormulasInOrder(glyphs.flat(), [])])).toEqual([
      'v = [formula not read]',
    ]);
  });
});

it('marks a matrix of fractions whose middle row is level with larger text', () => {
  const cell = (y: number): Glyph[] =>
    [y - 5, y + 13].flatMap((at) => maths('a', 45, at, { size: 15 }));
  const rows = [55, 95, 135];
  const brackets = { left: 38, right: 62, top: 35, bottom: 146, encloses: '[]' };
  const bars = rows.map((y) => bar(45, 55, y));
  expect(linesOf([maths('M=', 10), ...rows.map(cell)], [brackets, ...bars])).toEqual([
    'M= [formula not read]',
  ]);
});

it.each(['∫', '∮', '∰'])('keeps the limit under a leaning %s', (sign) => {
  const limit = maths('C', 16, 126, { size: 14 });
  expect(linesOf([maths('=', 0), maths(sign, 20), limit, maths('F', 34)])).toEqual([
    `= ${sign}_C F`,
  ]);
});

it('keeps the sign by which a line follows from the last', () => {
  const words = maths('so', 32, 100, { text: 'the tide turns', maths: false, font: 'text' });
  expect(linesOf([maths('⇒', 10), words.slice(0, 1)])).toEqual(['• ⇒ the tide turns']);
});

it('takes the end of a word for no minimum, and the line below for no limit', () => {
  const text = { maths: false, font: 'text' };
  const below = maths('Notes', 10, 130, { ...text, size: 14 });
  expect(linesOf([maths('Admin', 0, 100, text), below])).toEqual(['Admin', 'Notes']);
});

it('closes a bracket before its power, where a browser drew the index between them later', () => {
  const small = { size: 14 };
  const glyphs = [
    maths('(a', 0),
    maths('=', 200),
    maths('=', 300),
    maths(')', 50),
    maths('+b', 20),
    maths('k', 40, 104, small),
    maths('2', 60, 92, small),
  ];
  expect(linesOf(glyphs)[0]).toMatch(/^\(a ?\+ ?b_k\)²$/);
});
