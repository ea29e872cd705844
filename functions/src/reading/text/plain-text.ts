import type { Block } from '@core/materials/document';
import { findMarker } from '../list-markers';

const MAX_BLOCK_CHARACTERS = 4000;
/** Unlike those of prose, the commas and semicolons between cells have no space after them. */
const CELL_SEPARATOR = /\t|[,;](?! |$)/g;
const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });

/** Cuts at a line end, else at a sentence end, so that a file with no blank line still has sections. */
function inPieces(text: string): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > MAX_BLOCK_CHARACTERS) {
    const window = rest.slice(0, MAX_BLOCK_CHARACTERS);
    const cut =
      [
        window.lastIndexOf('\n'),
        sentences.segment(window).containing(window.length - 1)?.index ?? 0,
        window.lastIndexOf(' '),
      ].find((index) => index > 0) ?? window.length;
    pieces.push(rest.slice(0, cut).trimEnd());
    rest = rest.slice(cut).trimStart();
  }
  return [...pieces, rest].filter(Boolean);
}

function paragraphs(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .split(/\n{2,}/)
    .flatMap((paragraph) => inPieces(paragraph.replace(/^\n/, '').trimEnd()));
}

/** Blocks end at blank lines, and nothing within them is touched. */
export function verbatimBlocks(text: string): Block[] {
  return paragraphs(text).map((paragraph) => ({ kind: 'paragraph', text: paragraph }));
}

function isTitle(paragraph: string): boolean {
  return (
    /^[\p{Lu}\d][^\n:=|\t]{1,58}[\p{L}\p{N})]$/u.test(paragraph) && /\p{L}{3}/u.test(paragraph)
  );
}

function separatorsOf(line: string): string {
  return line.trimStart().match(CELL_SEPARATOR)?.join('') ?? '';
}

function listAndProse(paragraph: string): Block[] {
  const blocks: Block[] = [];
  const lines = paragraph.split('\n');
  const rowShapes = new Set(
    lines
      .filter((line) => !findMarker(line))
      .map(separatorsOf)
      .filter(Boolean),
  );
  for (const line of lines) {
    // In a row that is divided like those around it, a dash is the first cell's value or sign.
    const isRow = /^[-–—]/.test(line) && rowShapes.has(separatorsOf(line));
    const marker = isRow ? null : findMarker(line);
    const last = blocks.at(-1);
    if (marker && marker.length < line.length) {
      const text = line.slice(marker.length);
      const level = /^\s{2}|^\t/.test(line) ? 2 : 1;
      blocks.push({ kind: 'list-item', text, level, ...(marker.label && { label: marker.label }) });
    } else if (last && (last.kind === 'paragraph' || /^[\s\p{Ll}]/u.test(line))) {
      last.text += `\n${line}`;
    } else {
      blocks.push({ kind: 'paragraph', text: line.trimStart() });
    }
  }
  return blocks;
}

/** Typed notes: line breaks stay, and typed lists and short titles above prose are recognised. */
export function plainBlocks(text: string): Block[] {
  const blocks = paragraphs(text).flatMap(listAndProse);
  return blocks.map((block, index) => {
    const next = blocks[index + 1];
    const introduces = next !== undefined && next.text.length > 60 && !next.label;
    return block.kind === 'paragraph' && introduces && isTitle(block.text)
      ? { ...block, kind: 'heading', level: 1 }
      : block;
  });
}
