import { isMarker } from '../../list-markers';
import { mainLine } from '../formulas';
import { leftEdge, rightEdge, stretches, type Extent, type Glyph, type Run } from '../geometry';
import { isRightToLeft } from '../right-to-left';
import { withStraysInPlace } from './stray-runs';

// Distances are in ems.
const MAX_SPACE = 0.6;
const MAX_TYPED_SPACE = 0.9;
const MAX_MARKER_GAP = 2.5;
/** Beyond this a page is a map or a chart, and has no lines to mend. */
const MAX_PIECES = 600;
const MIN_UNSEEN_STOPS = 5;

/** Runs that were drawn one after another, each touching the one before. */
interface Piece extends Extent {
  runs: Glyph[];
  /** How far off its continuation may start. */
  reach: number;
}

function touches(run: Run, last: Run, soFar: Run[]): boolean {
  // A bullet in large type has no index: the small text below it is the next item.
  if (soFar.length === 1 && run.y - last.y > 0.6 * run.size && isMarker(last.text)) return false;
  const main =
    soFar.findLast(({ size, text }) => size > 1.1 * last.size && !isMarker(text)) ?? last;
  const size = Math.max(run.size, main.size);
  const shift = Math.abs(run.y - main.y) / size;
  const gap = (run.left - rightEdge(soFar)) / size;
  // An index goes back to stand under a power.
  if (run.size < 0.9 * size && run.left > main.left) return gap < MAX_SPACE && shift < 1;
  // A browser draws one formula after another, and the next may start just below where one ends.
  if (shift > 1.1 && run.size === last.size && /^\p{L}+$/u.test(last.text + run.text)) return false;
  return gap < MAX_SPACE && gap > -1 && shift < (gap < -0.3 ? 0.7 : 1.4);
}

function toPiece(runs: [Glyph, ...Glyph[]]): Piece {
  const { size, y } = mainLine(runs);
  const reach = runs.length === 1 && isMarker(runs[0].text) ? MAX_MARKER_GAP : MAX_SPACE;
  return { runs, size, y, reach, left: leftEdge(runs), right: rightEdge(runs) };
}

/** Words of another size and baseline are another text box, however near it has been put. */
function areTwoTexts(a: Piece, b: Piece): boolean {
  const hasWords = ({ runs }: Piece): boolean =>
    runs.some(({ text, maths }) => !maths && /\p{L}{3} \(?\p{L}{3}/u.test(text));
  return (
    Math.abs(a.size / b.size - 1) > 0.1 && Math.abs(a.y - b.y) > 1 && hasWords(a) && hasWords(b)
  );
}

/** A remark that was laid beside a line of code has a tag and a type of its own. */
function annotates({ runs, size }: Piece, code: Piece): boolean {
  const [own, other] = [runs[0]?.tag?.paragraph, code.runs.at(-1)?.tag?.paragraph];
  return (
    own !== other &&
    size !== code.size &&
    code.runs.every(({ mono }) => mono) &&
    runs.some(({ text, mono, maths }) => !mono && !maths && /\p{L}{3}/u.test(text))
  );
}

function goesOnWith(piece: Piece, next: Piece): boolean {
  const size = Math.max(piece.size, next.size);
  const shift = Math.abs(piece.y - next.y) / size;
  if (shift > 0.45) return false;
  const isFootnoteMark = piece.runs.length === 1 && /^[†‡]$/.test(piece.runs[0]?.text ?? '');
  if (shift > 0.25 && piece.reach === MAX_SPACE && !isFootnoteMark) return false;
  const gap = (next.left - piece.right) / size;
  // A slide's last line may end just short of its footer.
  const isSmallPrint = next.size < 0.55 * piece.size && /\p{L}{4}/u.test(next.runs[0]?.text ?? '');
  if (isSmallPrint && piece.reach === MAX_SPACE) return false;
  const areTyped = piece.runs.at(-1)?.mono && next.runs[0]?.mono && piece.size === next.size;
  const reach = areTyped ? Math.max(piece.reach, MAX_TYPED_SPACE) : piece.reach;
  return gap > -0.2 && gap < reach && !areTwoTexts(piece, next) && !annotates(next, piece);
}

/** Old versions of XeTeX set an unseen full stop at the corner of each drawing. */
function isLoneStop({ runs: [first, second] }: Piece): boolean {
  return !second && first?.text === '.' && !first.mono;
}

/**
 * Browsers draw a page's formulas after all of its text, and other programs its bullets. This
 * puts each such piece back where it stands in its line.
 */
export function inLineOrder(runs: Glyph[]): Glyph[] {
  const drawn = stretches(runs, touches);
  if (drawn.length > MAX_PIECES || isRightToLeft(runs)) return runs;
  const pieces = withStraysInPlace(drawn).map(toPiece);
  const following = new Map<Piece, Piece>();
  const preceding = new Map<Piece, Piece>();
  const fromTheLeft = pieces.toSorted((a, b) => a.left - b.left);
  for (const piece of fromTheLeft) {
    const next = fromTheLeft.find(
      (other) => other.left > piece.left && goesOnWith(piece, other) && !preceding.has(other),
    );
    if (!next) continue;
    following.set(piece, next);
    preceding.set(next, piece);
  }

  const markers = pieces.filter((piece) => piece.reach !== MAX_SPACE);
  const withText = pieces.filter(
    (piece, index) => piece.reach !== MAX_SPACE && following.get(piece) === pieces[index + 1],
  );
  // Unless bullets were drawn with their text, a line takes the place where its text was first drawn.
  const markersLead = markers.length > 2 && withText.length >= markers.length / 3;
  const places = new Map(pieces.map((piece, index) => [piece, index]));
  const firsts = pieces.filter((piece) => !preceding.has(piece));
  const stops = firsts.filter((piece) => !following.has(piece) && isLoneStop(piece));
  const lines = firsts
    .filter((piece) => stops.length < MIN_UNSEEN_STOPS || !stops.includes(piece))
    .map((first) => {
      const line = [first];
      for (let next = following.get(first); next; next = following.get(next)) line.push(next);
      const texts = line.filter((piece) => markersLead || piece.reach === MAX_SPACE);
      const place = Math.min(
        ...(texts.length > 0 ? texts : line).map((piece) => places.get(piece) ?? 0),
      );
      return { place, runs: line.flatMap((piece) => piece.runs) };
    });
  return lines.sort((a, b) => a.place - b.place).flatMap((line) => line.runs);
}
