import {
  READER_VERSION,
  UNREAD_FORMULA,
  type FileFormat,
  type ReadDocument,
} from '@core/materials/document';
import { AppError } from '../platform/errors';
import { detectFormat } from './detect-format';
import { detectLanguage } from './language';
import { markHeaderRows } from './layout/header-row';
import type { Content, Reader, ReadOptions } from './reader';
import { checkTextLength, damagedFile, emptyFile, noText } from './refusals';

const MOSTLY_BOLD = 0.7;

const loadImageReader = async (): Promise<Reader> => (await import('./ocr/read-image')).readImage;

// Loaded on demand: pdf.js and the OCR engine would slow every cold start.
const READERS: Record<FileFormat, () => Promise<Reader>> = {
  pdf: async () => (await import('./pdf/read-pdf')).readPdf,
  docx: async () => (await import('./word/read-docx')).readDocx,
  doc: async () => (await import('./word/read-doc')).readDoc,
  pptx: async () => (await import('./slides/read-pptx')).readPptx,
  ppt: async () => (await import('./slides/read-ppt')).readPpt,
  odt: async () => (await import('./open-document/read-odt')).readOdt,
  odp: async () => (await import('./open-document/read-odp')).readOdp,
  rtf: async () => (await import('./word/read-rtf')).readRtf,
  html: async () => (await import('./html/read-html')).readHtml,
  epub: async () => (await import('./html/read-epub')).readEpub,
  xlsx: async () => (await import('./banks/read-xlsx')).readXlsx,
  xml: async () => (await import('./banks/read-bank')).readXmlBank,
  zip: async () => (await import('./banks/read-bank')).readZippedBank,
  text: async () => (await import('./text/read-text')).readText,
  jpeg: loadImageReader,
  png: loadImageReader,
  gif: loadImageReader,
  webp: loadImageReader,
  heic: loadImageReader,
};

/** Parsers throw all sorts of things at broken input. Each becomes one message for the user. */
async function parsing<T>(parse: () => T | Promise<T>): Promise<T> {
  try {
    return await parse();
  } catch (error) {
    throw error instanceof AppError ? error : damagedFile(error);
  }
}

function checkHasText({ pages }: Content): void {
  const body = pages.flatMap((page) => page.blocks).filter((block) => !block.boilerplate);
  checkTextLength(body.reduce((sum, block) => sum + block.text.length, 0));
  if (!body.some(({ text }) => /[\p{L}\p{N}]/u.test(text.replaceAll(UNREAD_FORMULA, ''))))
    throw noText();
}

/** Where most of the text is bold, as on some slides, bold marks no terms. */
function dropMeaninglessBold({ pages }: Content): void {
  const blocks = pages.flatMap((page) => page.blocks).filter((block) => block.kind !== 'heading');
  const total = (texts: string[]): number => texts.reduce((sum, text) => sum + text.length, 0);
  const inBold = total(blocks.flatMap((block) => block.bold ?? []));
  if (inBold < MOSTLY_BOLD * total(blocks.map((block) => block.text)) || blocks.length < 10) return;
  for (const block of blocks) delete block.bold;
}

/** Reads a course file into pages of blocks, or throws an AppError that says why not and what to do. */
export async function readFile(bytes: Uint8Array, options: ReadOptions): Promise<ReadDocument> {
  if (bytes.length === 0) throw emptyFile();
  const format = await parsing(() => detectFormat(bytes));
  const read = await READERS[format]();
  const content = await parsing(() => read(bytes, options));
  checkHasText(content);
  dropMeaninglessBold(content);
  for (const page of content.pages) markHeaderRows(page.blocks);
  options.onProgress?.(content.pages.length, content.pages.length);
  return {
    readerVersion: READER_VERSION,
    format,
    language: detectLanguage(content.pages),
    ...content,
  };
}
