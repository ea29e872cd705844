import type { Block } from '@core/document';
import { findMarker } from '../list-markers';
import { allAre, dropStart, makeBlock, makeRow, plainText, type Span } from '../spans';
import { findFurniture } from './furniture';
import { leftEdge, type Line, type PageLayout } from './geometry';
import { groupParagraphs, isCode, measureTypography, type Typography } from './paragraphs';
import { inReadingOrder } from './reading-order';
import { withTableRows } from './tables';
import { learnHyphens, unwrap, type KeepsHyphen } from './wrapped-lines';

const MAX_HEADING_LEVEL = 4;

type Group = [Line, ...Line[]];

interface Style {
  typography: Typography;
  keepsHyphen: KeepsHyphen;
  /** The size of each heading so far. Ranks are given once all are known. */
  headingSizes: Map<Block, number>;
}

function codeBlock(lines: Group): Block | null {
  const margin = leftEdge(lines);
  const text = lines.map((line) => {
    const pitch = (line.right - line.left) / line.text.length;
    return ' '.repeat(Math.min(60, Math.round((line.left - margin) / pitch) || 0)) + line.text;
  });
  return makeBlock('code', [{ text: text.join('\n') }]);
}

function isHeading(lines: Group, spans: Span[], bodySize: number): boolean {
  const text = plainText(spans);
  const marker = findMarker(lines[0].text);
  if (lines.length > 3 || text.length > 150 || !/\p{L}{3}|\p{Lo}{2}/u.test(text)) return false;
  if (/[.,;。]$|=/.test(text) || (marker && !/^[\dIVX]/.test(marker.label ?? ''))) return false;
  if (lines[0].size >= 1.14 * bodySize) return true;
  const plainBold = allAre(spans, 'bold') && lines[0].size > 0.93 * bodySize;
  return plainBold && text.length <= 90 && !/[?:]$|^\p{Ll}/u.test(text);
}

function pageBlocks(groups: Group[], height: number, style: Style): Block[] {
  const { typography, keepsHyphen } = style;
  let indents: number[] = [];

  function listLevel({ left, size }: Line): number {
    // Numbers are set flush right, so an item may start a digit's width off. Far away is another column.
    indents = indents.filter((indent) => indent < left - 0.8 * size && indent > left - 12 * size);
    return indents.push(left);
  }

  function toBlock(lines: Group): Block | null {
    const [first] = lines;
    if (first.cells) return makeRow(first.cells.map((cell) => unwrap(cell, keepsHyphen)));
    if (isCode(first, typography)) return codeBlock(lines);
    const spans = unwrap(lines, keepsHyphen);
    if (isHeading(lines, spans, typography.size)) {
      const heading = makeBlock('heading', spans);
      if (heading) style.headingSizes.set(heading, Math.round(first.size));
      indents = [];
      return heading;
    }
    const smallPrint = first.size < 0.92 * typography.size && first.y > 0.7 * height;
    if (smallPrint && /^[⁰¹²³⁴-⁹*∗†]/.test(first.text)) return makeBlock('note', spans);
    const marker = findMarker(first.text);
    const item =
      marker &&
      makeBlock('list-item', dropStart(spans, marker.length), {
        level: listLevel(first),
        ...(marker.label && { label: marker.label }),
      });
    return item ?? makeBlock('paragraph', spans);
  }

  return groups.map(toBlock).filter((block) => block !== null);
}

function rankHeadings(headingSizes: Map<Block, number>): void {
  const all = [...headingSizes.values()];
  // A size that is used once, as on a title page, shares the rank of the next size down.
  const ranks = [...new Set(all)].filter(
    (size) => all.length < 8 || all.indexOf(size) < all.lastIndexOf(size),
  );
  for (const [heading, size] of headingSizes) {
    heading.level = Math.min(MAX_HEADING_LEVEL, 1 + ranks.filter((rank) => rank > size).length);
  }
}

function furnitureBlocks(texts: string[]): Block[] {
  return texts.flatMap((text) => makeBlock('paragraph', [{ text }], { furniture: true }) ?? []);
}

/** Finds the structure of printed pages. They are judged together: a heading is larger than usual. */
export function layoutBlocks(pages: PageLayout[]): Block[][] {
  const lines = pages.flatMap((page) => page.lines);
  const typography = measureTypography(lines);
  const furniture = findFurniture(pages, typography.size);
  const bodies = pages.map((page) =>
    inReadingOrder(page.lines.filter((line) => !furniture.has(line))),
  );
  const style: Style = {
    typography,
    keepsHyphen: learnHyphens(bodies.flat()),
    headingSizes: new Map(),
  };

  const blocks = pages.map((page, index) => {
    const groups = groupParagraphs(withTableRows(bodies[index] ?? []), typography);
    const running = (atTop: boolean): string[] =>
      page.lines
        .filter((line) => furniture.has(line) && line.y < page.height / 2 === atTop)
        .map((line) => line.text);
    return [
      ...furnitureBlocks(running(true)),
      ...pageBlocks(groups, page.height, style),
      ...furnitureBlocks([...running(false), ...page.slanted]),
    ];
  });
  rankHeadings(style.headingSizes);
  return blocks;
}
