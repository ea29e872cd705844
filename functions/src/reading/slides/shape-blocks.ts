import type { Block } from '@core/materials/document';
import { PROGRAM_LINE } from '../layout/slides/paragraphs/listings';
import { appendTyped, itemBlocks, joinOn, typedBlocks } from '../office/typed-paragraph';
import { allAre, makeBlock, plainText, type Span } from '../spans';
import {
  filledParagraphs,
  isFilled,
  joinedSpans,
  shapeText,
  type Shape,
  type SlideParagraph,
} from './shape';

const INDENT = '    ';
const MAX_LABEL_LINES = 4;
const MAX_CODE_LINE = 200;

export function cellBlocks(paragraphs: SlideParagraph[]): Block[] {
  return [makeBlock('paragraph', joinedSpans(paragraphs))].filter((block) => block !== null);
}

/** A listing keeps its blank lines, and the indents that were made with the Indent button. */
function listing(paragraphs: SlideParagraph[]): Block | null {
  const first = paragraphs.findIndex(isFilled);
  const margin = paragraphs[first]?.indent ?? 0;
  const lines = paragraphs
    .slice(first)
    .flatMap(({ spans, indent = 0 }): Span[] => [
      { text: spans.length > 0 ? INDENT.repeat(Math.max(0, indent - margin)) : '' },
      ...spans,
      { text: '\n' },
    ]);
  return makeBlock('code', lines);
}

/** An unbulleted line in lower case or in brackets, under a bullet that has not ended, is the rest of it. */
function goesOnItem(block: Block, last: Block): boolean {
  if (last.kind !== 'list-item' || block.kind !== 'paragraph') return false;
  const isAside = /^\([^()]+\)$/.test(block.text) && !/[.!?:]$/.test(last.text);
  const isCut = /.{30}[\p{L},]$/u.test(last.text.slice(-40));
  return isAside || (isCut && /^\p{Ll}+(?: \p{L}|\.?$)/u.test(block.text));
}

/** A figure's label, whose author pressed Enter to keep it narrow. */
function isStackedLabel(paragraphs: SlideParagraph[]): boolean {
  const [first = '', ...rest] = paragraphs.map(({ spans }) => plainText(spans));
  return (
    rest.length > 0 &&
    rest.length < MAX_LABEL_LINES &&
    paragraphs.every(({ item }) => !item) &&
    (/^\p{Lu}/u.test(first) || rest.length === 1) &&
    /^[\p{L} ]{2,15}$/u.test(first) &&
    rest.every((line) => /^\p{Ll}[\p{L} ]{1,14}$/u.test(line))
  );
}

function isStatement(line: string): boolean {
  return PROGRAM_LINE.test(line.slice(0, MAX_CODE_LINE));
}

/** A program is known by its typewriter's type, or by its statements. */
export function isListing(paragraphs: SlideParagraph[]): boolean {
  const lines = paragraphs.map(({ spans }) => plainText(spans));
  if (lines[0]?.startsWith('>>>')) return true;
  if (lines.length < 2 || paragraphs.some(({ item }) => item?.label)) return false;
  const statements = lines.filter(isStatement).length;
  const isProgram =
    statements > Math.max(2, lines.length / 3) && paragraphs.every(({ item }) => !item);
  return isProgram || allAre(joinedSpans(paragraphs), 'mono');
}

function bodyBlocks(paragraphs: SlideParagraph[]): Block[] {
  const blocks: Block[] = [];
  // Where every line is bold, none stands out as a heading.
  const isBoldThroughout = paragraphs.length > 2 && allAre(joinedSpans(paragraphs), 'bold');
  for (const { spans, item, indent } of paragraphs) {
    const listed = item && (item.label || !allAre(spans, 'mono'));
    for (const block of listed ? itemBlocks(spans, item) : typedBlocks(spans)) {
      if (block.kind === 'heading' && isBoldThroughout) {
        block.kind = 'paragraph';
        delete block.level;
      }
      const last = blocks.at(-1);
      // A bullet that was typed still takes its depth from the paragraph.
      if (!listed && indent && block.kind === 'list-item') block.level = indent + 1;
      if (last && goesOnItem(block, last)) joinOn(last, block);
      else appendTyped(blocks, block);
    }
  }
  return blocks;
}

/** A program in a typewriter's type may share its box with a heading or a remark in another. */
function listingBlocks(paragraphs: SlideParagraph[]): (Block | null)[] {
  const isTyped = ({ spans }: SlideParagraph): boolean => spans.some(({ mono }) => mono);
  const [from, to] = [paragraphs.findIndex(isTyped), paragraphs.findLastIndex(isTyped) + 1];
  const [above, below] = [paragraphs.slice(0, from), paragraphs.slice(to)];
  if (from < 0 || [...above, ...below].some(({ spans }) => isStatement(plainText(spans))))
    return [listing(paragraphs)];
  return [...bodyBlocks(above), listing(paragraphs.slice(from, to)), ...bodyBlocks(below)];
}

export function shapeBlocks(shape: Shape): (Block | null)[] {
  const { role, paragraphs } = shape;
  if (shape.rows) return shape.rows;
  if (role === 'title') {
    return [makeBlock('heading', [{ text: shapeText(shape).replaceAll('\n', ' ') }], { level: 1 })];
  }
  if (role === 'boilerplate') {
    return [makeBlock('paragraph', [{ text: shapeText(shape) }], { boilerplate: true })];
  }
  if (role === 'note') return paragraphs.map(({ spans }) => makeBlock('note', spans));
  const filled = filledParagraphs(shape);
  if (isListing(filled)) return listingBlocks(paragraphs);
  return bodyBlocks(isStackedLabel(filled) ? [{ spans: joinedSpans(filled) }] : filled);
}
