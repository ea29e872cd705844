import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { readInstructions, readInstructionsWithRemarks, type Instructions } from './instructions';
import { readTags, type Tags } from './tags';

/** Enough to keep the parser's thread busy, and few enough to hold in memory. */
const PAGES_AHEAD = 16;

export interface ParsedPage extends Instructions {
  page: PDFPageProxy;
  tags: Tags | undefined;
}

async function parsePage(pdf: PDFDocumentProxy, number: number): Promise<ParsedPage> {
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  // Only slides are asked for their remarks and tags, since it would slow the reading of a book.
  if (width <= height) return { page, ...(await readInstructions(page)), tags: undefined };
  return { page, ...(await readInstructionsWithRemarks(page)), tags: await readTags(page) };
}

/** Each page in turn, while the next few are being parsed. A broken page's promise rejects. */
export function* parsePages(
  pdf: PDFDocumentProxy,
): Generator<{ number: number; parsed: Promise<ParsedPage> }> {
  const started: { number: number; parsed: Promise<ParsedPage> }[] = [];
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const parsed = parsePage(pdf, number);
    // It may fail before its turn, and Node would end the process for that.
    parsed.catch(() => undefined);
    started.push({ number, parsed });
    if (started.length > PAGES_AHEAD) yield* started.splice(0, 1);
  }
  yield* started;
}
