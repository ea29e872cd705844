import type { Block } from '@core/materials/document';
import { findMarker } from '../list-markers';
import { shiftMarks } from '../marks';
import {
  allAre,
  appendBlock,
  dropStart,
  makeBlock,
  plainText,
  unbrokenTerms,
  type Span,
} from '../spans';

const MAX_HEADING_CHARACTERS = 90;
/** No sentence is this long, and each further join would copy all that came before. */
const MAX_JOINED_CHARACTERS = 4000;
const DASH_FIRST = /^\s*[-–—―‒‐]/;
const CUT_SHORT = /(,| (the|an?|of|to|and|or|in|that|with|by|is|are))$/;
const WRAPPED_BY_HAND = /(?<=[^\n]{35}[\p{Ll},])\n(?=\p{Ll}+[ ,.])/gu;

/** Cuts a paragraph where a label or bullet follows a line break or a tab. */
function splitAtMarkers(spans: Span[]): Span[][] {
  const text = spans.map((span) => span.text).join('');
  const parts: Span[][] = [[]];
  let position = 0;
  for (const span of spans) {
    for (const piece of span.text.split(/(?<=[\n\t])/)) {
      parts.at(-1)?.push({ ...span, text: piece });
      position += piece.length;
      const ahead = /[\n\t]$/.test(piece) ? text.slice(position, position + 20) : '';
      const marker = findMarker(ahead);
      if (marker && (marker.label || piece.endsWith('\n'))) parts.push([]);
    }
  }
  return parts;
}

/** The text after a typed label. Highlighting or colouring just the label marks its whole item. */
function afterMarker(spans: Span[], length: number): Span[] {
  const { highlight, colour } = spans.find((span) => span.text.trim()) ?? {};
  const rest = dropStart(spans, length);
  if (rest.some((span) => span.text.trim() && (span.highlight || span.colour))) return rest;
  return rest.map((span) => ({ ...span, highlight, colour }));
}

function typedBlock(spans: Span[]): Block | null {
  const typed = spans.map((span) => span.text).join('');
  const marker = findMarker(typed);
  const item =
    marker &&
    makeBlock('list-item', afterMarker(spans, marker.length), {
      level: /^(\t| {2})/.test(typed) ? 2 : 1,
      ...(marker.label && { label: marker.label }),
    });
  if (item) return item;
  const text = plainText(spans);
  const isTitle =
    text.length <= MAX_HEADING_CHARACTERS && /^[^\n]*\p{L}{2}[^\n]*[^.?!:,;]$/u.test(text);
  return isTitle && allAre(spans, 'bold')
    ? makeBlock('heading', spans, { level: 3 })
    : makeBlock('paragraph', spans);
}

/**
 * A paragraph with no style to say what it is. Many authors type their list labels, set options
 * apart by tabs or line breaks, and make a heading by pressing Bold.
 */
export function typedBlocks(spans: Span[]): Block[] {
  const blocks = allAre(spans, 'mono')
    ? [findMarker(plainText(spans))?.label ? typedBlock(spans) : makeBlock('code', spans)]
    : splitAtMarkers(spans).map(typedBlock);
  return blocks.filter((block) => block !== null);
}

/** A table's cell or a bank's option. A dash before it is no bullet: "- 5" is below zero. */
export function valueBlocks(spans: Span[]): Block[] {
  const blocks = typedBlocks(spans);
  const isSigned = blocks.length === 1 && DASH_FIRST.test(plainText(spans));
  return isSigned ? [makeBlock('paragraph', spans)].filter((block) => block !== null) : blocks;
}

/** An item of an automatic list, and any options typed on further lines within it. */
export function itemBlocks(spans: Span[], item: Pick<Block, 'level' | 'label'>): Block[] {
  const [own = [], ...typed] = allAre(spans, 'mono') ? [spans] : splitAtMarkers(spans);
  // A number above a listing or a picture still starts a question.
  const block =
    makeBlock('list-item', own, item) ?? makeBlock('paragraph', [{ text: item.label ?? '' }]);
  return [block, ...typed.map(typedBlock)].filter((found) => found !== null);
}

/** Joins the rest of a sentence on to its beginning. */
export function joinOn(last: Block, rest: Block): void {
  const marks = [...(last.marks ?? []), ...shiftMarks(rest.marks, last.text.length + 1)];
  last.text += ` ${rest.text}`;
  if (marks.length > 0) last.marks = marks;
  if (rest.bold) last.bold = [...(last.bold ?? []), ...rest.bold];
  if (rest.italic) last.italic = [...(last.italic ?? []), ...rest.italic];
  if (rest.pictures) last.pictures = [...(last.pictures ?? []), ...rest.pictures];
}

/** Adds a block, or joins it on where its author pressed Enter in the middle of a sentence. */
export function appendTyped(blocks: Block[], block: Block): void {
  const last = blocks.at(-1);
  const wasCut =
    last &&
    !last.boilerplate &&
    ['paragraph', 'list-item'].includes(last.kind) &&
    last.text.length > 30 &&
    last.text.length < MAX_JOINED_CHARACTERS &&
    CUT_SHORT.test(last.text.slice(-10));
  const text = block.kind === 'code' ? block.text : block.text.replace(WRAPPED_BY_HAND, ' ');
  if (wasCut && block.kind === 'paragraph' && /^\p{Ll}[^:]*$/u.test(text.slice(0, 30))) {
    joinOn(last, { ...block, text });
  } else {
    appendBlock(blocks, {
      ...block,
      text,
      ...(block.bold && { bold: unbrokenTerms(block.bold, text) }),
      ...(block.italic && { italic: unbrokenTerms(block.italic, text) }),
    });
  }
}
