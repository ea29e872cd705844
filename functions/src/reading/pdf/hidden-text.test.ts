import { describe, expect, it } from 'vitest';
import { rectangle } from '../../../../tests/support/files/pdf';
import { line, slideBody } from '../../../../tests/support/files/slide-pdf';

const SHOWN = line('Sand moves along the shore', 130);
const ANSWER = line('The answer is longshore drift', 200);
const OVER_ANSWER = rectangle(50, 180, 400, 30);

describe('text that cannot be seen', () => {
  it('is left out behind a later shape', async () => {
    expect(await slideBody({ texts: [SHOWN, ANSWER], covers: [{ shape: OVER_ANSWER }] })).toEqual([
      SHOWN.text,
    ]);
  });

  it.each([
    ['in white on the bare page', { texts: [SHOWN, { ...ANSWER, white: true }] }],
    ['in the colour of its box', { texts: [SHOWN, ANSWER], shapes: [OVER_ANSWER] }],
    ['in type of one point', { texts: [SHOWN, { ...ANSWER, size: 1 }] }],
  ])('is left out %s', async (_, drawn) => {
    expect(await slideBody(drawn)).toEqual([SHOWN.text]);
  });
});

describe('text that shows', () => {
  const frame = [...OVER_ANSWER, [52, 182, 52, 208, 448, 208, 448, 182]];

  it.each([
    ['through a shape', { shape: OVER_ANSWER, seeThrough: true }],
    ['in part', { shape: rectangle(150, 180, 300, 30) }],
    ['inside a frame', { shape: frame }],
    ['beside a triangle', { shape: [[50, 100, 700, 100, 700, 215]] }],
  ])('%s is kept whole', async (_, cover) => {
    expect(await slideBody({ texts: [SHOWN, ANSWER], covers: [cover] })).toContain(ANSWER.text);
  });

  it('may be all that a page has, although it seems white on white', async () => {
    expect(await slideBody({ texts: [{ ...ANSWER, white: true }] })).toEqual([ANSWER.text]);
  });

  it('in white on a box or a picture is kept', async () => {
    const texts = [SHOWN, { ...ANSWER, white: true }];
    expect(await slideBody({ texts, shapes: [OVER_ANSWER] })).toContain(ANSWER.text);
    expect(await slideBody({ texts, pictures: [[50, 180, 400, 30]] })).toContain(ANSWER.text);
  });
});
