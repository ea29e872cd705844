import { blockText, UNREAD_FORMULA as MARK } from '@core/materials/document';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { makePptx, picture, shape, slideParagraph } from '../../../../tests/support/files/pptx';
import { blocksOf, read } from '../../../../tests/support/files/read';

const title = shape([slideParagraph('Waves')], { type: 'title', top: 0.05 });
const BLANK = '<a:p/>';

function list(...lines: string[]): string {
  const paragraphs = lines.map((text) => (text.startsWith('<') ? text : slideParagraph(text)));
  return shape(paragraphs, { type: 'body', top: 0.2, left: 0.05, width: 0.9 });
}

function box(lines: string[], top = 0.3, left = 0.3): string {
  return shape(
    lines.map((text) => slideParagraph(text)),
    { top, left, width: 0.3 },
  );
}

async function bodyOf(shapes: string[], media?: { name: string; bytes: Uint8Array }) {
  const blocks = await blocksOf(makePptx([{ shapes: [title, ...shapes], media }]));
  return blocks.slice(1).map(blockText);
}

/** Upright strokes for letters, with or without an equals sign among them. */
function strokes(hasEquals: boolean) {
  const canvas = createCanvas(300, 60);
  const context = canvas.getContext('2d');
  for (const x of [10, 31, 120, 137, 171, 226]) context.fillRect(x, 15, 9, 30);
  for (const y of hasEquals ? [25, 34] : []) context.fillRect(65, y, 28, 2);
  return { name: 'pasted.png', bytes: canvas.toBuffer('image/png') };
}

describe('what lies over a list', () => {
  const spaced = list('The speed is', BLANK, BLANK, 'Depth slows it down', 'So does weed');

  it.each(['v = fλ', 'Try it in a bath'])('is read in its gap: %s', async (text) => {
    expect(await bodyOf([spaced, box([text], 0.3)])).toEqual([
      'The speed is',
      text,
      'Depth slows it down',
      'So does weed',
    ]);
  });

  it('is read after the item that it stands beside, if it is a formula', async () => {
    const items = list('Speed', 'Period', 'Height');
    expect(await bodyOf([items, box(['T = 1/f'], 0.28, 0.5)])).toEqual([
      'Speed',
      'Period',
      'T = 1/f',
      'Height',
    ]);
  });

  it('stays in one piece if it is a figure', async () => {
    const labels = [box(['Crest'], 0.3), box(['Trough'], 0.7)];
    expect((await bodyOf([spaced, ...labels])).slice(-2)).toEqual(['Crest', 'Trough']);
  });
});

describe('a formula that is only a picture', () => {
  const lead = list('The speed is');

  it('is marked, and another picture is not', async () => {
    expect(await bodyOf([lead, picture()], strokes(true))).toEqual(['The speed is', MARK]);
    expect(await bodyOf([lead, picture()], strokes(false))).toEqual(['The speed is']);
  });

  it('is not enough to make a deck of pictures readable', async () => {
    const deck = makePptx([{ shapes: [picture()], media: strokes(true) }]);
    await expect(read(deck)).rejects.toMatchObject({ code: 'FILE_NO_TEXT' });
  });

  it('is known by its shape where it is a drawing', async () => {
    const drawing = { name: 'pasted.emf', bytes: Uint8Array.of(1) };
    expect(await bodyOf([lead, picture()], drawing)).toEqual(['The speed is', MARK]);
    expect(await bodyOf([lead, picture({ height: 0.4 })], drawing)).toEqual(['The speed is']);
  });

  it('leaves the slide’s text where it cannot be opened', async () => {
    const broken = { name: 'pasted.png', bytes: Uint8Array.of(1, 2, 3) };
    expect(await bodyOf([lead, picture()], broken)).toEqual(['The speed is']);
  });

  it('is marked where an older program kept only the picture of a box or a cell', async () => {
    const locked =
      '<p:sp><p:nvSpPr><p:cNvSpPr><a:spLocks noTextEdit="1"/></p:cNvSpPr></p:nvSpPr><p:spPr><a:blipFill/></p:spPr></p:sp>';
    const cells = `<a:tc>${slideParagraph('Mean')}</a:tc><a:tc><a:tcPr><a:blipFill/></a:tcPr></a:tc>`;
    const table = `<p:graphicFrame><a:tbl><a:tr>${cells}</a:tr></a:tbl></p:graphicFrame>`;
    expect(await bodyOf([locked])).toEqual([MARK]);
    expect(await bodyOf([table])).toEqual([`Mean | ${MARK}`]);
  });
});

describe('the lines of a box', () => {
  const unbulleted = (text: string) => slideParagraph(text, '<a:pPr><a:buNone/></a:pPr>');

  it('are numbered from the first number that each states', async () => {
    const numbered = [1, 2, 3].map((start) =>
      slideParagraph('Row', `<a:pPr><a:buAutoNum type="arabicPeriod" startAt="${start}"/></a:pPr>`),
    );
    expect(await bodyOf([shape(numbered)])).toEqual(['1. Row', '2. Row', '3. Row']);
  });

  it.each([
    ['Rising wind', '(steady depth)'],
    ['Long waves keep their shape on the way', 'ashore'],
  ])('join “%s” and “%s”', async (item, rest) => {
    expect(await bodyOf([list(item, unbulleted(rest))])).toEqual([`${item} ${rest}`]);
  });

  it('make one label where they are a few words each', async () => {
    expect(await bodyOf([box(['Sand', 'on the', 'sea bed'])])).toEqual(['Sand on the sea bed']);
  });

  it('make a listing in any type, where they are statements', async () => {
    const lines = ['void rise() {', 'level = level + 1;', 'show(level);', '}'];
    const blocks = await blocksOf(makePptx([{ shapes: [title, box(lines)] }]));
    expect(blocks.slice(1)).toEqual([{ kind: 'code', text: lines.join('\n') }]);
  });

  it('keep a remark in other type out of a listing', async () => {
    const typed = (text: string) =>
      `<a:p><a:r><a:rPr><a:latin typeface="Courier New"/></a:rPr><a:t>${text}</a:t></a:r></a:p>`;
    const lines = ['void rise() {', 'level = level + 1;', 'show(level);', '}'];
    const remark = 'The level never falls';
    expect(await bodyOf([shape([...lines.map(typed), slideParagraph(remark)])])).toEqual([
      lines.join('\n'),
      remark,
    ]);
  });

  it('keep the spaces that were typed within an equation', async () => {
    const run = (text: string) => `<a:r><a:t>${text}</a:t></a:r>`;
    const equation = `<a:p>${run('Let')}<m:oMath><m:r><m:t> x </m:t></m:r></m:oMath>${run('grow')}</a:p>`;
    expect(await bodyOf([shape([equation])])).toEqual(['Let x grow']);
  });

  it('are no headings where all are bold', async () => {
    const lines = ['**Read the gauge**', '**Note the time**', '**Wait an hour**'];
    const blocks = await blocksOf(makePptx([{ shapes: [title, box(lines)] }]));
    expect(blocks.slice(1).map(({ kind }) => kind)).toEqual(Array(3).fill('paragraph'));
  });
});

it('takes a bar that all slides share for their title, unless they have their own', async () => {
  const bar = box(['TIDAL POWER'], 0.01);
  const titlesOf = async (more: (text: string) => string[]) => {
    const slides = ['Dams', 'Fences', 'Lagoons'].map((text) => ({
      shapes: [bar, box([`${text} hold water back.`], 0.5), ...more(text)],
    }));
    return (await read(makePptx(slides))).pages.map((page) => page.title);
  };
  expect(await titlesOf(() => [])).toEqual(Array(3).fill('TIDAL POWER'));
  expect(await titlesOf((text) => [box([text], 0.12)])).toEqual(['Dams', 'Fences', 'Lagoons']);
});

it('reads the cards beside a list before it', async () => {
  const cards = ['Wind', 'Fetch', 'Time'].map((text, at) => box([text], 0.2 + 0.15 * at, 0.05));
  const points = ['More wind raises it', 'So does more room', 'And more time'];
  const paragraphs = points.map((text) => slideParagraph(text));
  const right = shape(paragraphs, { top: 0.2, left: 0.5, width: 0.4, height: 0.6 });
  expect(await bodyOf([right, ...cards])).toEqual(['Wind', 'Fetch', 'Time', ...points]);
});
