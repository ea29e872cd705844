import { expect, it } from 'vitest';
import { buildLines } from './lines';
import { layoutBlocks } from './page-blocks';

type Placed = [text: string, left: number, right: number, y: number];

function textsOf(...placed: Placed[]) {
  const runs = placed.map(([text, left, right, y]) => ({
    text,
    left,
    right,
    y,
    size: 10,
    bold: false,
    mono: false,
  }));
  const [blocks] = layoutBlocks([
    { width: 600, height: 800, lines: buildLines(runs), slanted: [] },
  ]);
  return blocks!.map((block) => block.text);
}

it('joins wrapped Chinese without a space', () => {
  expect(
    textsOf(['河流在入海口放慢速度，把携带的泥', 50, 210, 200], ['沙沉积下来。', 50, 110, 213]),
  ).toEqual(['河流在入海口放慢速度，把携带的泥沙沉积下来。']);
});

it('reads Arabic from the right, and Latin words within it from the left', () => {
  const drawnFromTheLeft: Placed[] = [
    ['طويل', 300, 330, 200],
    ['Blue', 334, 354, 200],
    ['Nile', 358, 378, 200],
    ['النهر', 382, 410, 200],
    ['هذا', 414, 430, 200],
  ];
  expect(textsOf(...drawnFromTheLeft)).toEqual(['هذا النهر Blue Nile طويل']);
});

it('does not take the wide spaces of a justified column for a table', () => {
  const stretched = (words: string[], y: number) =>
    words.map((word, index): Placed => [word, 50 + 52 * index, 90 + 52 * index, y]);
  expect(
    textsOf(
      ['Even the slowest of lowland', 50, 194, 187],
      ...stretched(['rivers', 'always', 'carry'], 200),
      ...stretched(['their', 'gravel', 'down.'], 213),
    ),
  ).toEqual(['Even the slowest of lowland rivers always carry their gravel down.']);
});

it('reads text that was drawn twice to look bold only once', () => {
  expect(
    textsOf(
      ['Erosion', 50, 85, 200],
      ['Erosion', 50.3, 85.3, 200],
      ['wears rock away.', 89, 170, 200],
    ),
  ).toEqual(['Erosion wears rock away.']);
});

it('puts a separately drawn accent on its letter', () => {
  expect(textsOf(['Une vall´', 50, 90, 200], ['ee profonde', 86, 140, 200])).toEqual([
    'Une vallée profonde',
  ]);
});

it('does not take a number that ends a wrapped sentence for a list label', () => {
  expect(
    textsOf(
      ['The number of dams on the river had risen to', 50, 300, 200],
      ['12. Few fish came back after that.', 50, 220, 213],
    ),
  ).toHaveLength(1);
});
