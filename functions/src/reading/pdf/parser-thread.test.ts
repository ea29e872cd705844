import { expect, it } from 'vitest';
import { makePdf } from '../../../../tests/support/files/pdf';
import { textsOf } from '../../../../tests/support/files/read';
import { withPdf } from './open-pdf';
import { parserThread } from './parser-thread';

const pdfOf = (...pages: string[]) => makePdf(pages.map((text) => ({ paragraphs: [text] })));

it('fails the open file when the parser stops, and reads the next one', async () => {
  const reading = withPdf(pdfOf('Lava cools.', 'Ash settles.'), 1, async (pdf) => {
    await parserThread().terminate();
    return pdf.getPage(2);
  });
  await expect(reading).rejects.toThrow('The PDF parser stopped.');
  expect(await textsOf(pdfOf('Basalt is dark.'))).toEqual(['Basalt is dark.']);
});

it('keeps the pages of files that are read at once apart, and in order', async () => {
  const words = 'oak elm ash fir yew lime pine beech birch larch'.split(' ');
  const books = ['grows', 'burns'].map((verb) => words.map((tree) => `The ${tree} ${verb}.`));
  expect(await Promise.all(books.map((pages) => textsOf(pdfOf(...pages))))).toEqual(books);
});
