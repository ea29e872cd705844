import type { Block, Page } from '@core/document';
import { MAX_OCR_PAGES } from '@core/reading-limits';
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { recognisePages, type Scan } from '../ocr/recognise-pages';
import type { ReadOptions } from '../reader';
import { illegible, tooManyScans } from '../refusals';
import { drawPage, measureGraphics } from './page-picture';

/** Less is a page number or a stamp. */
const MIN_OWN_LETTERS = 25;
/** Up to this much beside a large picture may be a watermark, a download notice or a caption. */
const MAX_STAMP_LETTERS = 300;
const MIN_PICTURE_SHARE = 0.1;
const FULL_PICTURE_SHARE = 0.5;
const MIN_WRITING_SHAPES = 60;
/** Slides with a photograph behind their text look like stamped scans, until a few have been tried. */
const MAX_FRUITLESS_TRIES = 3;

/** `blank` pages have no text of their own; `stamped` ones have a little, over a large picture. */
interface Candidate {
  page: Page;
  kind: 'blank' | 'stamped';
}

function ownText(blocks: Block[]): string {
  return blocks.map((block) => (block.furniture ? '' : block.text)).join('');
}

function ownLetters(blocks: Block[]): number {
  // A Chinese character counts as a short word.
  return ownText(blocks)
    .replace(/\p{sc=Han}/gu, 'xxx')
    .replace(/\P{L}/gu, '').length;
}

export function mayBeScanned(page: Page): boolean {
  // The length is checked first, as counting letters through a whole book takes time.
  return (
    ownText(page.blocks).length < 2 * MAX_STAMP_LETTERS &&
    ownLetters(page.blocks) < MAX_STAMP_LETTERS
  );
}

async function classify(
  pdf: PDFDocumentProxy,
  page: Page,
  garbled: boolean,
): Promise<Candidate | null> {
  if (garbled) return { page, kind: 'blank' };
  const source = await pdf.getPage(page.page);
  const { pictureShare, shapes } = await measureGraphics(source);
  source.cleanup();
  const letters = ownLetters(page.blocks);
  if (letters === 0) {
    const holdsSomething = pictureShare >= MIN_PICTURE_SHARE || shapes >= MIN_WRITING_SHAPES;
    return holdsSomething ? { page, kind: 'blank' } : null;
  }
  const needed = letters < MIN_OWN_LETTERS ? FULL_PICTURE_SHARE / 2 : FULL_PICTURE_SHARE;
  return pictureShare >= needed ? { page, kind: 'stamped' } : null;
}

async function findCandidates(
  pdf: PDFDocumentProxy,
  sparse: Page[],
  garbled: Set<number>,
): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  // A text book with many plates is read as far as the limit allows; a long scan is refused at once.
  const mostlyTextless =
    sparse.filter((page) => ownLetters(page.blocks) === 0).length > pdf.numPages / 2;
  for (const page of sparse) {
    const candidate = await classify(pdf, page, garbled.has(page.page));
    if (candidate) candidates.push(candidate);
    if (
      mostlyTextless &&
      candidates.filter(({ kind }) => kind === 'blank').length > MAX_OCR_PAGES
    ) {
      throw tooManyScans();
    }
  }
  return candidates.sort((a, b) => Number(a.kind === 'stamped') - Number(b.kind === 'stamped'));
}

function addsText(page: Page, characters: number): boolean {
  const own = ownText(page.blocks).length;
  return characters > (own === 0 ? 0 : 1.5 * own + 40);
}

/** Replaces the blocks of those `sparse` pages that are scans, and lists the ones that gave no text. */
export async function readScannedPages(
  pdf: PDFDocumentProxy,
  sparse: Page[],
  garbled: Set<number>,
  { model, onProgress }: ReadOptions,
): Promise<number[]> {
  const candidates = await findCandidates(pdf, sparse, garbled);
  if (candidates.length === 0) return [];

  let fruitless = 0;
  let stampedScans = 0;
  const scans = candidates.slice(0, MAX_OCR_PAGES).map(({ page, kind }): Scan => ({
    page: page.page,
    draw: async () =>
      kind === 'stamped' && stampedScans === 0 && fruitless >= MAX_FRUITLESS_TRIES
        ? null
        : drawPage(pdf, page.page),
    onRead: (characters) => {
      if (kind !== 'stamped') return;
      if (addsText(page, characters)) stampedScans += 1;
      else fruitless += 1;
    },
  }));
  let done = pdf.numPages - scans.length;
  onProgress?.(done, pdf.numPages);
  const { blocks, failure } = await recognisePages(scans, model, () =>
    onProgress?.((done += 1), pdf.numPages),
  );

  const unread: number[] = [];
  for (const { page, kind } of candidates) {
    const found = blocks.get(page.page) ?? [];
    if (addsText(page, ownText(found).length)) Object.assign(page, { blocks: found, ocr: true });
    else if (
      kind === 'blank' ||
      (found.length === 0 &&
        (stampedScans > fruitless || ownLetters(page.blocks) < MIN_OWN_LETTERS))
    ) {
      unread.push(page.page);
    }
  }
  const nothingRead =
    sparse.length === pdf.numPages &&
    sparse.every((page) => unread.includes(page.page) || ownLetters(page.blocks) === 0);
  if (nothingRead) throw failure ?? illegible(model !== null);
  return unread.sort((a, b) => a - b);
}
