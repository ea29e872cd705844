import { UNREAD_FORMULA } from '@core/materials/document';
import { findMarker } from '../../../list-markers';
import { allAre } from '../../../spans';
import {
  overlapsHorizontally,
  stretches,
  type Group,
  type Line,
  type PageLayout,
} from '../../geometry';
import { isNextLine } from '../../next-line';
import { SENTENCE_END } from '../../paragraphs';
import { areCentred, changesColour, isBulleted } from '../paragraphs/line-measures';
import { shareParagraph } from '../paragraphs/tagged-paragraphs';

/** The share of a slide's height in which the title of an ordinary slide starts. */
export const TITLE_AREA = 0.3;
/** Type must be this many times as large as other type to look larger. */
export const LARGER = 1.08;
/** In ems: from one line to the next at a spacing of one and a half. */
const MAX_SPACED_DROP = 1.9;

export function hasWords({ text }: Line): boolean {
  return /\p{L}.*[\p{L}\p{N}+#]/u.test(text.replaceAll(UNREAD_FORMULA, ''));
}

export function isBodyText({ size, spans }: Line, bodySize: number): boolean {
  const isPlain = !allAre(spans, 'bold') && !spans.every(({ colour }) => colour);
  return isPlain && Math.abs(size / bodySize - 1) < 0.04;
}

export function couldBeTitle(line: Line): boolean {
  const marker = findMarker(line.text);
  const isFormula =
    /[∑∏∫=]/.test(line.text) && !/\p{L}{4}|\p{Lo}|^\p{Lu}\p{Ll}+ |\?$/u.test(line.text);
  const isAddress = /^(?:https?:\/\/|www\.)\S+$/.test(line.text);
  return hasWords(line) && !isFormula && !isAddress && (!marker || marker.label !== undefined);
}

/** The slide without the lines to which its bullets wrap, which have no bullet to tell them by. */
export function withoutItemTails(slide: PageLayout): PageLayout {
  const wraps = (line: Line, last: Line, [first = last]: Line[]): boolean => {
    const isAlike = Math.abs(line.size / last.size - 1) < 0.05 && !findMarker(line.text);
    const maxDrop = /^\p{Ll}/u.test(line.text) ? MAX_SPACED_DROP : undefined;
    return isBulleted(first) && isNextLine(line, last, maxDrop) && isAlike;
  };
  return { ...slide, lines: stretches(slide.lines, wraps).map(([first]) => first) };
}

export function largest(lines: Line[]): Line | undefined {
  const size = Math.max(...lines.map((line) => line.size));
  return lines
    .filter((line) => LARGER * line.size > size)
    .sort((a, b) => a.y - b.y || a.left - b.left)[0];
}

export function topLine({ lines, height }: PageLayout): Line | undefined {
  return largest(lines.filter((line) => line.y < TITLE_AREA * height && couldBeTitle(line)));
}

/** Whether a long line was wrapped at a space, before its last few words. */
function isRestOf(last: Line, line: Line): boolean {
  const isShorter = last.text.length > Math.max(25, 2 * line.text.length);
  return (
    Boolean(last.endsInSpace) &&
    isShorter &&
    line.size === last.size &&
    !findMarker(line.text) &&
    !SENTENCE_END.test(last.text)
  );
}

/** The rest of the title that `first` starts: beside it, and wrapped below it. */
export function wholeTitle(first: Line, lines: Line[], bodySize: number, maxDrop = 1.55): Group {
  const title: Group = [first];
  const alike = lines
    .filter((line) => line !== first && Math.abs(line.size / first.size - 1) < 0.12)
    .sort((a, b) => (Math.abs(a.y - b.y) < first.size / 2 ? a.left - b.left : a.y - b.y));
  for (const line of alike) {
    const last = title.at(-1) ?? first;
    const drop = (line.y - last.y) / first.size;
    const isBeside =
      Math.abs(drop) < 0.4 && line.left > last.right && line.left < last.right + 3 * first.size;
    // Lines in the title's very own type belong to it even when they are spaced widely.
    const isOwnType = line.size === first.size && first.size > 1.3 * bodySize;
    const reach = isOwnType ? Math.max(maxDrop, MAX_SPACED_DROP) : maxDrop;
    const isBelow =
      drop > 0.7 && drop < reach && title.some((other) => overlapsHorizontally(other, line));
    // In type as small as the body's, only a sentence that runs on is still the title.
    const standsOut = first.size > LARGER * bodySize;
    const goesOn = standsOut
      ? !findMarker(line.text) || (isOwnType && /^[-–—]/.test(line.text))
      : /^[\p{Ll}(]/u.test(line.text) || isRestOf(last, line);
    // A title is not wrapped after a few words to go on across the slide.
    const opensBody =
      !isOwnType &&
      !(line.size === first.size && areCentred(last, line)) &&
      line.text.length > Math.max(35, 2.5 * last.text.length) &&
      !/:$/.test(last.text);
    const isOtherType =
      line.size < 0.95 * last.size &&
      ((changesColour(last, line) && line.text.length > last.text.length) ||
        (shareParagraph(line, last) === false && drop > MAX_SPACED_DROP));
    if (isBeside || (isBelow && goesOn && !opensBody && !isOtherType)) title.push(line);
  }
  return title;
}

/** What a title's colon announces, in type that is too large for the body. */
export function afterColon(title: Group, lines: Line[], bodySize: number): Line[] {
  const last = title.at(-1) ?? title[0];
  const [next] = lines.filter((line) => line.y > last.y + last.size / 2).sort((a, b) => a.y - b.y);
  if (!next || !last.text.endsWith(':') || findMarker(next.text)) return [];
  const isLarge = next.size > Math.max(1.3 * bodySize, 0.7 * last.size);
  const isNear = next.y - last.y < 2.3 * next.size && overlapsHorizontally(last, next);
  return isLarge && isNear ? wholeTitle(next, lines, bodySize) : [];
}

/** A title with the one line that is left of its tagged paragraph, unless that was begun anew in other type. */
export function withTaggedRest(title: Group, lines: Line[]): Group {
  const last = title.at(-1) ?? title[0];
  const [next, more] = lines.filter((line) => !title.includes(line) && shareParagraph(line, last));
  if (!next || more || !isNextLine(next, last)) return title;
  return last.endsInSpace || next.size === last.size ? [...title, next] : title;
}

/** A title's first line, such as "Exercise 1", may be a little smaller than its second. */
export function withLineAbove(title: Group, lines: Line[], bodySize: number): Group {
  const [first] = title;
  const above = lines.find(
    (line) =>
      !title.includes(line) &&
      line.size > Math.max(LARGER * bodySize, 0.75 * first.size) &&
      line.y < first.y - 0.7 * first.size &&
      line.y > first.y - 1.3 * first.size &&
      Math.abs(line.left - first.left) < 1 &&
      couldBeTitle(line),
  );
  return above ? [above, ...title] : title;
}
