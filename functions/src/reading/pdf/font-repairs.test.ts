import type { PDFPageProxy } from 'pdfjs-dist';
import { expect, it } from 'vitest';
import { repairerFor } from './font-repairs';
import { restoreLostLigatures, swappedArabicWords } from './ligatures';
import { OPS } from './pdfjs';

function restored(text: string, font: string) {
  const line = { left: 0, right: 1, y: 0, size: 1, text, spans: [{ text }] };
  restoreLostLigatures([{ width: 1, height: 1, lines: [line], slanted: [] }], [font]);
  return line.spans[0]!.text;
}

it('reads the "p" of a TeX symbol font as a root, and no other "p"', () => {
  expect(repairerFor('CMSY10')('p')).toBe('√');
  expect(repairerFor('CMMI10')('p')).toBe('p');
});

it('puts back the ligatures that Calibri loses', () => {
  const text = 'The mo5on of ac5ve ma@er is be@er known, and li@le else';
  expect(restored(text, 'Calibri-Bold')).toBe(
    'The motion of active matter is better known, and little else',
  );
  expect(restored(text, 'Helvetica')).toBe(text);
  expect(restored('Call str2int or vec2list', 'Calibri')).toBe('Call str2int or vec2list');
});

it('unswaps the letters of an Arabic ligature', async () => {
  const glyphsFromTheLeft = ['م', 'لا', 'س'].map((unicode) => ({ unicode }));
  const page = {
    getOperatorList: async () => ({ fnArray: [OPS.showText], argsArray: [[glyphsFromTheLeft]] }),
  };
  expect([...(await swappedArabicWords(page as unknown as PDFPageProxy))]).toEqual([
    ['سالم', 'سلام'],
  ]);
});
