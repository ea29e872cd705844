import { blockText } from '@core/materials/document';
import { expect, it } from 'vitest';
import { makePptx, shape } from '../../../../tests/support/files/pptx';
import { read } from '../../../../tests/support/files/read';

function box(text: string, top: number, left: number, width: number, points = 14): string {
  return shape([`<a:p><a:r><a:rPr sz="${100 * points}"/><a:t>${text}</a:t></a:r></a:p>`], {
    top,
    left,
    width,
  });
}

const heading = [box('UNIT 2', 0.04, 0.04, 0.9, 13), box('Kinds of coast', 0.08, 0.04, 0.9, 24)];

async function slideOf(...shapes: string[]) {
  const { title, blocks } = (await read(makePptx([{ shapes: [...heading, ...shapes] }]))).pages[0]!;
  return { title, texts: blocks.slice(2).map(blockText) };
}

it('finds the title under a smaller line, and reads cards in the order of their making', async () => {
  const texts = ['Cliffs', 'Rock', 'Dunes', 'Sand', 'Flats', 'Mud', 'Reefs', 'Coral'];
  const cards = texts.map((text, at) =>
    box(
      text,
      0.3 + 0.3 * Math.floor(at / 4) + 0.1 * (at % 2),
      0.05 + 0.45 * (Math.floor(at / 2) % 2),
      0.4,
    ),
  );
  expect(await slideOf(...cards)).toEqual({ title: 'Kinds of coast', texts });
});

it('orders boxes by their places where they were made in another order', async () => {
  const rows = ['Third', 'First', 'Second'].map((text, at) =>
    box(text, [0.7, 0.3, 0.5][at]!, 0.05, 0.8),
  );
  expect((await slideOf(...rows)).texts).toEqual(['First', 'Second', 'Third']);
});

it('gives an option its letter, and reads it once though a copy reveals it', async () => {
  const options = ['Granite', 'Chalk'].flatMap((text, at) => [
    box('AB'[at]!, 0.33 + 0.2 * at, 0.06, 0.04),
    box(text, 0.3 + 0.2 * at, 0.12, 0.8),
  ]);
  expect((await slideOf(...options, box('Chalk', 0.5, 0.12, 0.7))).texts).toEqual([
    'A. Granite',
    'B. Chalk',
  ]);
});

it('sets aside a footer that names each section', async () => {
  const slides = ['Rocks', 'Sands', 'Muds'].map((name) => ({
    shapes: [box(`${name} and waves`, 0.08, 0.04, 0.9, 30), box(name, 0.94, 0.04, 0.6, 11)],
  }));
  const { blocks } = (await read(makePptx(slides))).pages[1]!;
  expect(blocks.at(-1)).toMatchObject({ text: 'Sands', boilerplate: true });
});
