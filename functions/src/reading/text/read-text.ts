import type { Block } from '@core/materials/document';
import type { Content, ReadOptions } from '../reader';
import { checkTextLength, emptyFile } from '../refusals';
import { inSections } from '../sections';
import { decodeText } from './decode-text';
import { looksLikeMarkdown, markdownBlocks } from './markdown';
import { plainBlocks, verbatimBlocks } from './plain-text';

const AIKEN_KEY = /^[ \t]*ANSWER[ \t]*:[ \t]*[A-Z][ \t]*$/im;
/** A line in bold or a heading set apart shows that a paper was written in Markdown after all. */
const MARKDOWN_PAPER = /^(\d+[.)] )?\*\*[^*\n]+\*\*|^#{1,6} .+\n\n/m;
const GIFT_ANSWERS = /(?<![\\\w^}])\{\s*(?:[=~][^{}]{1,2000}|T|F|TRUE|FALSE)[}#]|^::[^:\n]+::/m;

function textBlocks(text: string, options: ReadOptions): Block[] {
  // In question files, characters such as #, = and * are markup of their own.
  const outsideCode = text.replace(/^```[^]*?^```|`\{=html\}/gm, '');
  const isAiken = AIKEN_KEY.test(outsideCode) && !MARKDOWN_PAPER.test(outsideCode);
  if (isAiken || GIFT_ANSWERS.test(outsideCode)) return verbatimBlocks(text);
  return looksLikeMarkdown(text) ? markdownBlocks(text, options) : plainBlocks(text);
}

export function readText(bytes: Uint8Array, options: ReadOptions): Content {
  const text = decodeText(bytes);
  if (text.trim() === '') throw emptyFile();
  checkTextLength(text.length);
  return inSections(textBlocks(text, options));
}
