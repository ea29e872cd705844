import type { Page } from '@core/materials/document';
import { MAX_IMAGE_PIXELS, MAX_OCR_PAGES } from '@core/materials/reading-limits';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { PageLayout } from '../layout/geometry';
import { layoutDocument } from '../layout/layout-pages';
import { ocrDeadline, visionModel } from '../ocr/recognise-pages';
import type { Content, ReadOptions } from '../reader';
import { checkPageCount, checkTextLength, damagedFile } from '../refusals';
import { findTitleBands, readDrawnTitles } from './recognition/drawn-titles';
import { isGarbled, markGarbledLines } from './garbled-text';
import { restoreLostLigatures } from './fonts/ligatures';
import { withPdf } from './open-pdf';
import type { Fonts } from './fonts/fonts';
import { readPageLayout } from './page-layout';
import { parsePages } from './parse-pages';
import { holdsUnreadPart, readPagesAgain } from './recognition/partly-read-pages';
import { findSlidePictures, markPicturedFormulas } from './recognition/pictured-formulas';
import { mayBeScanned, readScannedPages } from './recognition/scanned-pages';

const NO_TEXT: PageLayout = { width: 1, height: 1, lines: [], slanted: [] };
/** A page with this many lines is no scan, so it counts as done before the scans are looked for. */
const PLAINLY_TEXT_LINES = 25;

/** A picture up to this size may be a list's bullet. */
const MAX_BULLET_PIXELS = 200 * 200;

interface TextLayer {
  layouts: PageLayout[];
  /** Pages whose fonts do not say which letters they draw. */
  garbled: Set<number>;
  /** Pages with a few lines in such a font. */
  partlyGarbled: Set<number>;
  broken: number[];
}

async function readTextLayer(
  pdf: PDFDocumentProxy,
  report: (done: number, total: number) => void,
): Promise<TextLayer> {
  checkPageCount(pdf.numPages);
  const layer: TextLayer = {
    layouts: [],
    garbled: new Set(),
    partlyGarbled: new Set(),
    broken: [],
  };
  const fonts: Fonts = new Map();
  let characters = 0;
  let done = 0;
  for (const { number, parsed } of parsePages(pdf)) {
    let layout = NO_TEXT;
    try {
      layout = await readPageLayout(await parsed, fonts);
    } catch {
      // One broken page does not spoil the book; it is listed as unread.
      layer.broken.push(number);
    }
    if (isGarbled(layout)) layer.garbled.add(number);
    else if (markGarbledLines(layout)) layer.partlyGarbled.add(number);
    layer.layouts.push(layer.garbled.has(number) ? NO_TEXT : layout);
    characters += layout.lines.reduce((sum, line) => sum + line.text.length, 0);
    checkTextLength(characters);
    if (layout.lines.length >= PLAINLY_TEXT_LINES) done += 1;
    report(done, pdf.numPages);
  }
  if (layer.broken.length === pdf.numPages) throw damagedFile();
  restoreLostLigatures(
    layer.layouts,
    [...fonts.values()].map(({ name }) => name),
  );
  return layer;
}

export async function readPdf(
  bytes: Uint8Array,
  { model: configured, onProgress }: ReadOptions,
): Promise<Content> {
  const model = visionModel(configured);
  let reported = -1;
  function report(done: number, total: number): void {
    if (done <= reported) return;
    reported = done;
    onProgress?.(done, total);
  }

  // Text is read with all but tiny pictures switched off. A file is opened again only to draw pages.
  const { layouts, garbled, partlyGarbled, broken } = await withPdf(
    bytes,
    MAX_BULLET_PIXELS,
    (pdf) => readTextLayer(pdf, report),
  );
  const { unit, pages } = layoutDocument(layouts);
  // A picture's dictionary is never compressed, so the bytes show whether there is one.
  const hasPictures = /\/Subtype\s*\/Image/.test(Buffer.from(bytes).toString('latin1'));
  const sparse = pages.filter(
    (page) => !page.stepOf && mayBeScanned(page, hasPictures) && !broken.includes(page.page),
  );
  // The built-in engine reads words, but no formulas.
  const partlyRead = (): Page[] =>
    pages.filter((page) => holdsUnreadPart(page) && (model || partlyGarbled.has(page.page)));
  const pictures = unit === 'slide' ? findSlidePictures(pages, layouts) : [];
  const titleBands = unit === 'slide' ? findTitleBands(pages) : [];
  const unread: number[] = [];
  if (sparse.length + partlyRead().length + pictures.length + titleBands.length > 0) {
    await withPdf(bytes, MAX_IMAGE_PIXELS, async (pdf) => {
      const options = { isDeck: unit === 'slide', deadline: ocrDeadline() };
      await markPicturedFormulas(pdf, pictures, options.deadline);
      const withUnreadParts = partlyRead();
      unread.push(
        ...(await readScannedPages(pdf, sparse, garbled, {
          ...options,
          model,
          onProgress: report,
        })),
      );
      const allowance = Math.max(0, MAX_OCR_PAGES - pages.filter((page) => page.ocr).length);
      await readPagesAgain(pdf, withUnreadParts.filter(holdsUnreadPart).slice(0, allowance), {
        ...options,
        model,
      });
      await readDrawnTitles(pdf, pages, titleBands, options.deadline);
    });
  }
  return { unit, pages, unreadPages: [...broken, ...unread].sort((a, b) => a - b) };
}
