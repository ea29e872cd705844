import { findMarker } from '../../../list-markers';
import { dropStart } from '../../../spans';
import type { Line, PageLayout } from '../../geometry';

/** The share of a slide's height above which no list starts in a design that has titles. */
const TITLE_BAND = 0.22;
const SAME_EDGE_POINTS = 2;
const MUCH_LARGER = 1.2;

/** The first line of a slide, where that starts with something like a bullet. */
interface Opening {
  line: Line;
  /** Whether another line has its bullet at the same edge, in the same type. */
  isInList: boolean;
  /** The size of the largest line below it, or 0. */
  sizeBelow: number;
}

function bulletLength({ text }: Line): number {
  const marker = findMarker(text);
  return marker && marker.label === undefined ? marker.length : 0;
}

function startAlike(a: Line, b: Line): boolean {
  return Math.abs(a.left - b.left) < SAME_EDGE_POINTS && Math.abs(a.size / b.size - 1) < 0.03;
}

function openingOf({ lines, height }: PageLayout): Opening | undefined {
  const [line, ...rest] = lines.filter(({ text }) => /\p{L}/u.test(text)).sort((a, b) => a.y - b.y);
  if (!line || line.y > TITLE_BAND * height || bulletLength(line) === 0) return undefined;
  const below = rest.filter((other) => other.y > line.y + 1.5 * line.size);
  return {
    line,
    isInList: rest.some((other) => bulletLength(other) > 0 && startAlike(line, other)),
    sizeBelow: Math.max(0, ...below.map(({ size }) => size)),
  };
}

/**
 * Takes off the dots, bars and icons that a design puts before its titles, and that look just like
 * bullets. Such a line opens its slide and is in no list. It is either much larger than the text
 * below it, or stands alone in the same place on many slides.
 */
export function withoutTitleOrnaments(slides: PageLayout[]): PageLayout[] {
  const openings = slides.map(openingOf);

  const items = slides.flatMap(({ lines, height }) =>
    lines.filter((line) => line.y > 2 * TITLE_BAND * height && bulletLength(line) > 0),
  );

  function isTitle({ line, isInList, sizeBelow }: Opening): boolean {
    if (isInList || items.filter((item) => startAlike(item, line)).length > 2) return false;
    if (sizeBelow > 0 && line.size > MUCH_LARGER * sizeBelow) return true;
    // A long title is shrunk, or starts higher to make room for its second line.
    const inPlace = openings.filter(
      (other) =>
        other &&
        Math.abs(other.line.left - line.left) < SAME_EDGE_POINTS &&
        Math.abs(other.line.y - line.y) < line.size,
    );
    const aboveText = inPlace.filter((other) => other && !other.isInList && other.sizeBelow > 0);
    const inLists = inPlace.filter((other) => other?.isInList);
    return aboveText.length >= Math.max(3, slides.length / 4, 5 * inLists.length);
  }

  return slides.map((slide, index) => {
    const opening = openings[index];
    if (!opening || !isTitle(opening)) return slide;
    const { line } = opening;
    const length = bulletLength(line);
    const title = { ...line, text: line.text.slice(length), spans: dropStart(line.spans, length) };
    return { ...slide, lines: slide.lines.map((other) => (other === line ? title : other)) };
  });
}
