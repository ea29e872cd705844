import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { parserThread } from './parser-thread';

export const PDFJS_ROOT = dirname(
  createRequire(import.meta.url).resolve('pdfjs-dist/package.json'),
);

// Started first, so that the two halves of pdf.js load side by side.
parserThread();
export const { AnnotationMode, getDocument, OPS, PDFWorker, VerbosityLevel } =
  await import('pdfjs-dist/legacy/build/pdf.mjs');
