import { findMarker } from '../../../list-markers';
import type { Line, PageLayout } from '../../geometry';

const MIN_EXAMPLES = 3;
const MIN_SHARE_OF_WRAPS = 0.7;
/** Authors leave a space at the end of some paragraphs. */
const MAX_SHARE_OF_ENDS = 0.5;

function isPlainlyWrapped(line: Line, next: Line): boolean {
  const drop = (next.y - line.y) / line.size;
  const isProse =
    line.text.length > 25 && /\p{L} \p{L}+,?$/u.test(line.text) && !line.spans[0]?.mono;
  return isProse && drop > 0.8 && drop < 2.4 && /^\p{Ll}{2}/u.test(next.text);
}

/**
 * Programs for slides draw the space at which they wrapped a line, and none at a paragraph's end.
 * Says whether this deck's program does, since TeX draws no spaces and some draw one after every line.
 */
export function showsWrapsBySpaces(slides: PageLayout[]): boolean {
  const linesWhere = (holds: (line: Line, next: Line) => boolean): Line[] =>
    slides.flatMap(({ lines }) =>
      lines.filter((line, index) => {
        const next = lines[index + 1];
        return next !== undefined && holds(line, next);
      }),
    );
  const shareWithSpace = (lines: Line[]): number =>
    lines.filter((line) => line.endsInSpace).length / lines.length;
  const wraps = linesWhere(isPlainlyWrapped);
  const ends = linesWhere(
    (line, next) => findMarker(next.text) !== null || next.y - line.y > 2.5 * line.size,
  );
  return (
    Math.min(wraps.length, ends.length) >= MIN_EXAMPLES &&
    shareWithSpace(wraps) >= MIN_SHARE_OF_WRAPS &&
    shareWithSpace(ends) <= MAX_SHARE_OF_ENDS
  );
}
