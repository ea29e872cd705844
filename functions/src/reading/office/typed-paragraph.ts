import type { Block } from '@core/document';
import { findMarker } from '../list-markers';
import { allAre, dropStart, makeBlock, plainText, type Span } from '../spans';

const MAX_HEADING_CHARACTERS = 90;

function splitBefore(spans: Span[], startsPart: (line: string) => boolean): Span[][] {
  const text = spans.map((span) => span.text).join('');
  const parts: Span[][] = [[]];
  let position = 0;
  for (const span of spans) {
    for (const piece of span.text.split(/(?<=[\n\t])/)) {
      parts.at(-1)?.push({ ...span, text: piece });
      position += piece.length;
      if (/[\n\t]$/.test(piece) && startsPart(text.slice(position, position + 12))) parts.push([]);
    }
  }
  return parts;
}

function typedBlock(spans: Span[]): Block | null {
  const marker = findMarker(spans.map((span) => span.text).join(''));
  const item =
    marker &&
    makeBlock('list-item', dropStart(spans, marker.length), {
      level: 1,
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
    : splitBefore(spans, (line) => /^(?!\t)/.test(line) && findMarker(line) !== null).map(
        typedBlock,
      );
  return blocks.filter((block) => block !== null);
}
