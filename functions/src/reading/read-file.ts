import type { FileFormat, ReadDocument } from '@core/document';
import { AppError } from '../platform/errors';
import { detectFormat } from './detect-format';
import { detectLanguage } from './language';
import type { Content, Reader, ReadOptions } from './reader';
import { checkTextLength, damagedFile, emptyFile, illegible, noText } from './refusals';

// Loaded on demand: pdf.js and the OCR engine would slow every cold start.
const READERS: Partial<Record<FileFormat, () => Promise<Reader>>> = {
  pdf: async () => (await import('./pdf/read-pdf')).readPdf,
  docx: async () => (await import('./office/read-docx')).readDocx,
  pptx: async () => (await import('./office/read-pptx')).readPptx,
  text: async () => (await import('./text/read-text')).readText,
};

/** Parsers throw all sorts of things at broken input. Each becomes one message for the user. */
async function parsing<T>(parse: () => T | Promise<T>): Promise<T> {
  try {
    return await parse();
  } catch (error) {
    throw error instanceof AppError ? error : damagedFile(error);
  }
}

function checkHasText({ pages, unreadPages }: Content, options: ReadOptions): void {
  const body = pages.flatMap((page) => page.blocks).filter((block) => !block.furniture);
  checkTextLength(body.reduce((sum, block) => sum + block.text.length, 0));
  if (body.some((block) => /[\p{L}\p{N}]/u.test(block.text))) return;
  const triedOcr = unreadPages.length > 0 && pages.some((page) => page.ocr);
  throw triedOcr ? illegible(options.model !== null) : noText();
}

/** Reads a course file into pages of blocks, or throws an AppError that says why not and what to do. */
export async function readFile(bytes: Uint8Array, options: ReadOptions): Promise<ReadDocument> {
  if (bytes.length === 0) throw emptyFile();
  const format = await parsing(() => detectFormat(bytes));
  const read = await READERS[format]?.();
  if (!read) throw damagedFile();
  const content = await parsing(() => read(bytes, options));
  checkHasText(content, options);
  options.onProgress?.(content.pages.length, content.pages.length);
  return { format, language: detectLanguage(content.pages), ...content };
}
