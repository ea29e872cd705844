import { findMarker } from '../../../list-markers';
import { allAre } from '../../../spans';
import { leftEdge, rightEdge, type Line } from '../../geometry';
import { dropBetween } from '../../next-line';
import { endsEarly } from '../../paragraphs';

/** Words that are capitalised only because they open a sentence. */
export const OPENS_SENTENCE =
  /^(?:An?|The|This|That|These|Those|There|It|We|You|They|If|In|On|For|To|When|What|Why|How|Each|All|Some|No|But|And|So|Can|Use)\b/;

/** A text box, with what is needed to tell where its lines were wrapped. */
export interface TextBox {
  lines: Line[];
  slideWidth: number;
  /** Lines that are closer than this have no space between paragraphs. */
  tightDrop: number;
  /** Set where a wrapped line ends in a space and a paragraph does not. */
  spacesShowWraps: boolean;
}

/** Whether a line has a bullet, and not a number, before some text. */
export function isBulleted({ text }: Line): boolean {
  const marker = findMarker(text);
  return marker !== null && !marker.label && marker.length < text.length;
}

export function areCentred(a: Line, b: Line): boolean {
  return Math.abs(a.left + a.right - b.left - b.right) < a.size && Math.abs(a.left - b.left) > 1;
}

/** A block's heading may differ from its text in nothing but colour. */
export function changesColour(above: Line, below: Line): boolean {
  const colours = ({ spans }: Line): Set<boolean> =>
    new Set(spans.filter(({ text }) => text.trim()).map(({ colour }) => Boolean(colour)));
  const [before, after] = [colours(above), colours(below)];
  return [...before].every((colour) => !after.has(colour));
}

export function changesType(above: Line, below: Line): boolean {
  const isBoldBelow = allAre(below.spans, 'bold');
  // A stretch in bold may start in mid-line and be wrapped.
  const boldGoesOn = isBoldBelow && above.spans.at(-1)?.bold === true;
  return (
    (allAre(above.spans, 'bold') !== isBoldBelow && !boldGoesOn) ||
    changesColour(above, below) ||
    Math.abs(below.size / above.size - 1) > 0.06
  );
}

/** Whether the line ran out of room, as far as the other lines of its box show where that ends. */
export function isFull(line: Line, next: Line, { lines, slideWidth }: TextBox): boolean {
  const others = lines.filter((other) => other !== line && !other.code && !other.cells);
  const isCentred = areCentred(line, next);
  const margin = rightEdge(others) + (isCentred ? line.left - leftEdge(others) : 0);
  if (margin > line.right - 2 * line.size && line.right - line.left > 8 * line.size)
    return !endsEarly(line, next, margin);
  const slideMargin = line.right < 0 ? -0.1 * slideWidth : 0.88 * slideWidth;
  return !endsEarly(line, next, slideMargin + (isCentred ? line.left - 0.12 * slideWidth : 0));
}

/** Whether the line ran out of room in a column of like lines, which may be narrower than its box. */
export function fillsColumn(line: Line, next: Line, { lines }: TextBox): boolean {
  const column = lines.filter(
    ({ left, size }) => size === line.size && Math.abs(left - line.left) < 1,
  );
  return column.length > 3 && !endsEarly(line, next, rightEdge(column));
}

/** Whether a wider line, centred right below the two, shows that the second's start had room in the first. */
export function hadRoom(line: Line, next: Line, box: TextBox): boolean {
  const below = box.lines[box.lines.indexOf(next) + 1];
  if (!below || !areCentred(next, below) || dropBetween(next, below) > box.tightDrop) return false;
  return (
    below.size === line.size &&
    endsEarly(line, next, below.right + line.left - below.left + line.size)
  );
}

/** Whether a line stands under a paragraph's second line just as that does under its first. */
export function keepsStep(line: Line, soFar: Line[]): boolean {
  const [before, last] = soFar.slice(-2);
  if (!before || !last) return false;
  return Math.abs(line.left - last.left) < 1 && Math.abs(line.y - 2 * last.y + before.y) < 1;
}

/** Whether the author ended a line, as no space follows it and it has no other place to be wrapped at. */
export function isEndedByAuthor({ endsInSpace, text }: Line, box: TextBox): boolean {
  return box.spacesShowWraps && !endsInSpace && !/[-‐–—/\p{Lo}]$|\S{30}$/u.test(text);
}
