import { stretches, type Glyph } from '../geometry';

// Distances are in ems.
const MIN_PADDING = 0.2;
const COLUMN_GAP = 0.85;
const MAX_ROW_DISTANCE = 7;
const SAME_PLACE_POINTS = 0.7;
const MIN_OTHER_ROWS = 2;
/** Beyond this a slide is a map or a chart. */
const MAX_PIECES = 600;

/** Glyphs on one baseline with nothing but typed spaces between them. */
interface Piece {
  first: Glyph;
  right: number;
  /** The gap to the piece on its left, in ems. */
  gap: number | undefined;
}

function gapBetween(last: Glyph, glyph: Glyph): number | undefined {
  const gap = (glyph.left - last.right) / glyph.size;
  return Math.abs(glyph.y - last.y) < 0.1 * glyph.size && gap > -1 ? gap : undefined;
}

function piecesOf(glyphs: Glyph[]): Piece[] {
  const parts = stretches(glyphs, (glyph, last) => {
    const maxGap =
      glyph.spaced || glyph.mono || glyph.maths || last.maths ? COLUMN_GAP : MIN_PADDING;
    return (gapBetween(last, glyph) ?? Infinity) < maxGap;
  });
  return parts.map((part, index) => {
    const before = parts[index - 1]?.at(-1);
    return {
      first: part[0],
      right: part.at(-1)?.right ?? 0,
      gap: before && gapBetween(before, part[0]),
    };
  });
}

function shareColumn(a: Piece, b: Piece): boolean {
  const distance = Math.abs(a.first.y - b.first.y) / a.first.size;
  const [left, right] = [a.first.left - b.first.left, a.right - b.right];
  const isAligned = [left, right, (left + right) / 2].some(
    (shift) => Math.abs(shift) < SAME_PLACE_POINTS,
  );
  return distance > 0.5 && distance < MAX_ROW_DISTANCE && isAligned;
}

/**
 * The widest cell of a column, often its header, stands no further from the next than a word would.
 * In a file that draws its spaces, this marks each gap that has none and opens a column of other rows.
 */
export function markNarrowColumns(glyphs: Glyph[]): void {
  if (glyphs.filter(({ spaced }) => spaced).length < glyphs.length / 30) return;
  const pieces = piecesOf(glyphs);
  if (pieces.length > MAX_PIECES) return;
  const cells = pieces.filter(({ gap = 0, first }) => gap >= COLUMN_GAP && !first.spaced);
  for (const [index, piece] of pieces.entries()) {
    if (piece.gap === undefined || piece.gap >= COLUMN_GAP) continue;
    const before = pieces[index - 1];
    // A bullet or an item's number is followed by no space either.
    if (!before || before.right - before.first.left < 1.5 * piece.first.size) continue;
    if (
      cells.filter((cell) => cell.first.left > before.right && shareColumn(piece, cell)).length >=
      MIN_OTHER_ROWS
    )
      piece.first.startsCell = true;
  }
}
