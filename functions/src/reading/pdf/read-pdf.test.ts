import { describe, expect, it } from 'vitest';
import { drawPdf, makePdf, typeset, type DrawnText } from '../../../../tests/support/files/pdf';
import { blocksOf, read, textsOf } from '../../../../tests/support/files/read';

const DELTA =
  'A **river delta** forms where a river slows on meeting the sea and drops the sediment that it has carried from the hills, building new land year after year.';
const LEVEE =
  'Floods leave their coarsest sand beside the channel, and so the banks grow higher than the plain behind them.';

function column(lines: string[], x = 60, y = 100, more: Partial<DrawnText> = {}): DrawnText[] {
  return lines.map((text, index) => ({ text, x, y: y + 14 * index, ...more }));
}

function onePage(...texts: (DrawnText | DrawnText[])[]) {
  return drawPdf([{ texts: texts.flat() }]);
}

describe('reading a PDF', () => {
  it('says which words are in italics', async () => {
    const page = onePage(
      { text: 'This ridge is a', x: 60, y: 100 },
      { text: 'moraine', x: 132, y: 100, font: 'Times-Italic' },
    );
    expect(await blocksOf(page)).toMatchObject([
      { text: 'This ridge is a moraine', italic: ['moraine'] },
    ]);
  });

  it('keeps pages, headings, whole paragraphs and bold terms', async () => {
    const document = await read(
      makePdf([{ heading: 'Deltas', paragraphs: [DELTA, LEVEE] }, { paragraphs: [LEVEE] }]),
    );
    expect(document).toMatchObject({
      format: 'pdf',
      unit: 'page',
      language: 'en',
      unreadPages: [],
    });
    expect(document.pages).toMatchObject([
      {
        page: 1,
        blocks: [
          { kind: 'heading', text: 'Deltas', level: 1 },
          { kind: 'paragraph', text: DELTA.replaceAll('**', ''), bold: ['river delta'] },
          { kind: 'paragraph', text: LEVEE },
        ],
      },
      { page: 2, blocks: [{ kind: 'paragraph', text: LEVEE }] },
    ]);
  });

  it('joins a word that the line end broke, and keeps a hyphen that is part of a word', async () => {
    const lines = [
      'Every slow-moving river lays down more sedi-',
      'ment than a fast one, and the sediment of a slow-',
      'moving river is finer.',
    ];
    expect(await textsOf(onePage(column(lines)))).toEqual([
      'Every slow-moving river lays down more sediment than a fast one, and the sediment of a slow-moving river is finer.',
    ]);
  });

  describe('in two columns', () => {
    const words = (side: string) =>
      [1, 2, 3, 4, 5, 6].map((n) => `words of the ${side} column go on in line ${n}`);
    const [left, right] = [column(words('first')), column(words('other'), 320)];
    it.each([
      ['one after the other', [...left, ...right]],
      ['the right one first', [...right, ...left]],
      ['straight across the page', left.flatMap((line, index) => [line, right[index]!])],
    ])('reads down each when they are drawn %s', async (_, texts) => {
      expect((await textsOf(onePage(texts))).join(' ')).toBe(
        [...words('first'), ...words('other')].join(' '),
      );
    });
  });

  it('gives each option its own block, also when they stand side by side', async () => {
    const blocks = await blocksOf(
      onePage(
        column(['7. Which rock is made of sand?']),
        column(['(a) slate', '(c) chalk'], 80, 114).flatMap((line, index) => [
          line,
          { ...line, x: 260, text: ['(b) sandstone', '(d) basalt'][index]! },
        ]),
      ),
    );
    expect(blocks.map(({ label, text }) => [label, text])).toEqual([
      ['7.', 'Which rock is made of sand?'],
      ['(a)', 'slate'],
      ['(b)', 'sandstone'],
      ['(c)', 'chalk'],
      ['(d)', 'basalt'],
    ]);
  });

  it('reads a table by rows, with wrapped cells joined', async () => {
    const blocks = await blocksOf(
      onePage(
        column(['Rock']),
        column(['Origin'], 200),
        column(['Coarse', 'granite'], 60, 122),
        column(['Magma that cooled', 'under the ground'], 200, 122),
        column(['Chalk'], 60, 158),
        column(['Shells'], 200, 158),
      ),
    );
    expect(blocks.map((block) => block.cells)).toEqual([
      ['Rock', 'Origin'],
      ['Coarse granite', 'Magma that cooled under the ground'],
      ['Chalk', 'Shells'],
    ]);
  });

  it('keeps the lines and indents of code', async () => {
    const code = [
      ...column(['while wet:'], 60, 200, { font: 'Courier' }),
      ...column(['erode()'], 86.4, 214, { font: 'Courier' }),
    ];
    expect((await blocksOf(onePage(typeset({ paragraphs: [LEVEE] }), code))).at(-1)).toMatchObject({
      kind: 'code',
      text: 'while wet:\n    erode()',
    });
  });

  it('does not run powers or indices into other numbers', async () => {
    const page = onePage([
      { text: 'About 10', x: 60, y: 100 },
      { text: '6', x: 104.2, y: 96, size: 7 },
      { text: 'tons of CO', x: 112, y: 100 },
      { text: '2', x: 164.8, y: 102, size: 7 },
    ]);
    expect(await textsOf(page)).toEqual(['About 10⁶ tons of CO₂']);
  });

  it('marks running headers, page numbers and watermarks as boilerplate', async () => {
    const pages = ['Deltas', 'Levees', 'Meanders'].map((heading, index) => ({
      texts: [
        { text: 'Geography 101, autumn term', x: 60, y: 30, size: 9 },
        ...typeset({
          heading,
          paragraphs: [`${heading} matter. ${LEVEE}`, `${heading} too. ${DELTA}`],
        }),
        { text: `${index + 41}`, x: 300, y: 760 },
        { text: 'DRAFT', x: 200, y: 500, size: 60, degrees: 45 },
      ],
    }));
    const { blocks } = (await read(drawPdf(pages))).pages[1]!;
    expect(blocks.filter((block) => block.boilerplate).map((block) => block.text)).toEqual([
      'Geography 101, autumn term',
      '42',
      'DRAFT',
    ]);
    expect(blocks.filter((block) => !block.boilerplate)).toHaveLength(3);
  });

  it('reads a page that is turned on its side', async () => {
    const texts = ['The tide turns twice a day on most', 'coasts of the world.'].map(
      (text, index) => ({ text, x: 100 + 14 * index, y: 700, degrees: 90 }),
    );
    expect(await textsOf(drawPdf([{ texts, rotate: 90 }]))).toEqual([
      'The tide turns twice a day on most coasts of the world.',
    ]);
  });

  it.each([
    [0, { left: 0.1, top: 0.24, width: 0.196 }],
    [90, { left: 0.743, top: 0.1, height: 0.196 }],
  ])('gives a block its box on the page as shown, turned by %i°', async (rotate, expected) => {
    const texts: DrawnText[] = [
      { text: 'Tides turn twice a d', x: 61.2, y: 200, size: 10, font: 'Courier' },
    ];
    const [block] = await blocksOf(drawPdf([{ texts, rotate }]));
    for (const [side, share] of Object.entries(expected))
      expect(block!.box![side as 'left']).toBeCloseTo(share, 2);
  });

  it('gives the numbers that the pages show', async () => {
    const pages = ['ii', 'iii', '1', '2', '3'].map((text) => ({
      texts: [...typeset({ paragraphs: [`Part ${text}. ${LEVEE}`] }), { text, x: 300, y: 760 }],
    }));
    const document = await read(drawPdf(pages));
    expect(document.pages.map((page) => page.printedNumber)).toEqual(['ii', 'iii', '1', '2', '3']);
  });

  it('reads text that was drawn twice to look bold only once', async () => {
    const [block] = await blocksOf(
      onePage(column(['Erosion']), column(['Erosion'], 60.3), column(['wears rock away.'], 101)),
    );
    expect(block).toMatchObject({ text: 'Erosion wears rock away.', bold: ['Erosion'] });
  });

  it('does not call a blank page unread', async () => {
    const document = await read(drawPdf([{ texts: typeset({ paragraphs: [LEVEE] }) }, {}]));
    expect(document.pages).toHaveLength(2);
    expect(document.unreadPages).toEqual([]);
  });
});
