import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const PDFJS_ROOT = dirname(
  createRequire(import.meta.url).resolve('pdfjs-dist/package.json'),
);

export const { AnnotationMode, getDocument, OPS, VerbosityLevel } =
  await import('pdfjs-dist/legacy/build/pdf.mjs');
// Under Node the worker runs on this thread, and pdf.js uses it once it has been loaded.
await import(pathToFileURL(join(PDFJS_ROOT, 'legacy/build/pdf.worker.mjs')).href);
