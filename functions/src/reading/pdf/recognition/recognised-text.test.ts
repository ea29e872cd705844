import { UNREAD_FORMULA, type Block, type Page } from '@core/materials/document';
import { expect, it } from 'vitest';
import { addToSlide, findLogos } from './recognised-text';

function paragraph(text: string, top = 0.5): Block {
  return { kind: 'paragraph', text, box: { left: 0.05, top, width: 0.2, height: 0.05 } };
}

it('takes words that recur at the edge of slides for a logo, and no others', () => {
  const recurring = [paragraph('Harbour College', 0.02), paragraph('High tide')];
  const once = paragraph('Figure of a wave', 0.9);
  const isLogo = findLogos([recurring, [...recurring, once]]);
  expect([...recurring, once].map(isLogo)).toEqual([true, false, false]);
});

it("adds a picture's lines without the slide's own callout beside them, or specks", () => {
  const callout = 'This is where the wave breaks';
  const slide: Page = { page: 1, title: 'Waves', blocks: [paragraph(callout)] };
  const cells = ['depth < 1.3 height', callout];
  addToSlide(slide, [
    { kind: 'table-row', text: cells.join(' | '), cells },
    paragraph('. .'),
    paragraph('B .'),
  ]);
  expect(slide.blocks.map(({ kind, text }) => [kind, text])).toEqual([
    ['paragraph', callout],
    ['paragraph', 'depth < 1.3 height'],
  ]);
});

it("keeps a picture's mark in place of a garbled formula, but not in place of words", () => {
  const marks = [paragraph(UNREAD_FORMULA, 0.3), paragraph(UNREAD_FORMULA, 0.6)];
  const slide: Page = { page: 1, title: 'Waves', blocks: marks };
  addToSlide(slide, [paragraph('vz Jgh', 0.3), paragraph('Waves slow down near land', 0.6)]);
  expect(slide.blocks.map(({ text }) => text)).toEqual([
    UNREAD_FORMULA,
    'Waves slow down near land',
  ]);
});
