import { allAre } from '../../../spans';
import { commonest, type Line, type PageLayout } from '../../geometry';
import { couldBeTitle, isBodyText, LARGER, topLine } from './title-lines';

const SAME_PLACE_POINTS = 1.5;
const MAX_NAME_WORDS = 5;

/** The size and place that most of a deck's titles have. */
export interface UsualTitle {
  isExactly(line: Line): boolean;
  isLike(line: Line): boolean;
  /** Set where titles are larger than the body, so that a line in the body's type is none. */
  standsOut: boolean;
}

/** The commonest size of the lines, their commonest baseline at that size, and how many have each. */
function usualPlace(lines: Line[]): { size: number; y: number; ofSize: number; inPlace: number } {
  const size = commonest(
    lines,
    (line) => Math.round(line.size),
    () => 1,
  );
  const ofSize = lines.filter((line) => Math.round(line.size) === size);
  const y = commonest(
    ofSize,
    (line) => Math.round(line.y),
    () => 1,
  );
  const inPlace = ofSize.filter((line) => Math.abs(line.y - y) < SAME_PLACE_POINTS);
  return { size, y, ofSize: ofSize.length, inPlace: inPlace.length };
}

function areSentences(lines: Line[]): boolean {
  const long = lines.filter(({ text }) => text.split(' ').length > MAX_NAME_WORDS);
  return long.length > lines.length / 3;
}

export function usualTitle(slides: PageLayout[], bodySize: number): UsualTitle {
  const tops = slides.flatMap((slide) => topLine(slide) ?? []);
  const ofAll = usualPlace(tops);
  const there = tops.filter(({ y }) => Math.abs(y - ofAll.y) < SAME_PLACE_POINTS);
  // In a deck where most slides have no title, the body's first lines would pass for the usual ones.
  const bySize =
    there.every((line) => isBodyText(line, bodySize)) && areSentences(tops)
      ? usualPlace(tops.filter((line) => !isBodyText(line, bodySize)))
      : ofAll;
  const byHeight = usualPlace(
    slides.flatMap(({ lines }) =>
      lines
        .filter(couldBeTitle)
        .sort((a, b) => a.y - b.y)
        .slice(0, 1),
    ),
  );
  // Some designs set titles no larger than the body. Only their fixed place shows them then.
  const goesByPlace =
    (bySize.size <= LARGER * bodySize || byHeight.inPlace > 1.6 * bySize.inPlace) &&
    byHeight.size > 0.55 * bodySize &&
    byHeight.inPlace >= ofAll.inPlace &&
    byHeight.inPlace > 0.5 * slides.length;
  const usual = goesByPlace ? byHeight : bySize;
  const hasTitles = goesByPlace || (usual.ofSize > 1 && usual.size > 0.9 * bodySize);
  // A long title is shrunk, or starts higher to make room for its second line.
  const minSize = Math.max(0.7 * usual.size, Math.min(LARGER * bodySize, 0.95 * usual.size));
  const isLike = ({ size, y, spans }: Line): boolean =>
    hasTitles &&
    (size > minSize
      ? Math.abs(y - usual.y) < 0.9 * usual.size
      : size > 0.6 * usual.size && Math.abs(y - usual.y) < 0.3 && !allAre(spans, 'mono'));
  const isExactly = (line: Line): boolean =>
    isLike(line) &&
    Math.round(line.size) === usual.size &&
    Math.abs(line.y - usual.y) < SAME_PLACE_POINTS;
  return { isExactly, isLike, standsOut: hasTitles && usual.size > 1.2 * bodySize };
}
