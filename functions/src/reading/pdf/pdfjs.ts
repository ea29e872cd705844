import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const PDFJS_ROOT = dirname(
  createRequire(import.meta.url).resolve('pdfjs-dist/package.json'),
);

const { push } = Array.prototype;
const { parse, stringify } = JSON;

export const { AnnotationMode, getDocument, OPS, Util, VerbosityLevel } =
  await import('pdfjs-dist/legacy/build/pdf.mjs');
// Under Node the worker runs on this thread, and pdf.js uses it once it has been loaded.
await import(pathToFileURL(join(PDFJS_ROOT, 'legacy/build/pdf.worker.mjs')).href);

// On Node 20, loading pdf.js swaps these for much slower polyfills, for the whole process and
// over corner cases that nothing here meets. The engine's own are put back.
Array.prototype.push = push;
Object.assign(JSON, { parse, stringify });
