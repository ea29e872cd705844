import type { Glyph } from '../geometry';

// Distances are in ems of the run that a stray one follows.
const MAX_OVERLAP = 0.1;
const MAX_SCRIPT_GAP = 0.15;
const MAX_SPACE = 0.4;
const MAX_LINE_HEIGHT = 3;
const MIN_PIECES_APART = 3;
const MAX_STRAY_CHARACTERS = 10;

type Piece = [Glyph, ...Glyph[]];

function isScriptOf(stray: Glyph, base: Glyph): boolean {
  const gap = (stray.left - base.right) / base.size;
  const shift = Math.abs(stray.y - base.y) / base.size;
  const isSmall = stray.size < 0.85 * base.size && stray.size > 0.45 * base.size;
  return isSmall && gap > -MAX_OVERLAP && gap < MAX_SCRIPT_GAP && shift > 0.08 && shift < 0.55;
}

function fillsGap(stray: Piece, [first]: Piece, before: Glyph, after: Glyph | undefined): boolean {
  const [{ left, y, size, text, tall }] = stray;
  const closesBeforePower = /^[)\]|]$/.test(text) && !tall && size === first.size && y === first.y;
  // A bracket that is sized to fit belongs to more than one line.
  if (
    size < 0.8 * before.size ||
    (/^[()[\]|]/.test(text) && (tall || size !== after?.size) && !closesBeforePower)
  )
    return false;
  const gap = (left - before.right) / before.size;
  if (!after || gap < -MAX_OVERLAP || gap > MAX_SPACE) return false;
  const room = after.left + MAX_OVERLAP * before.size;
  const isLevel = [before, after].some((run) => Math.abs(y - run.y) < 0.1 * run.size);
  return (isLevel || closesBeforePower) && stray.every(({ right }) => right < room);
}

/**
 * KaTeX draws a page's indices after all of its text, and Keynote the comma between two formulas
 * before them. This moves each such piece behind the run that it follows on the page.
 */
export function withStraysInPlace(pieces: Piece[]): Piece[] {
  const isShort = (piece: Piece): boolean =>
    piece.length < 4 && piece.map(({ text }) => text).join('').length <= MAX_STRAY_CHARACTERS;
  const placed = new Set<Piece>();
  for (const [drawnAt, stray] of pieces.entries()) {
    if (!isShort(stray)) continue;
    const { y, size } = stray[0];
    for (let hostAt = 0; hostAt < pieces.length; hostAt += 1) {
      const host = pieces[hostAt];
      if (!host || Math.abs(host[0].y - y) > MAX_LINE_HEIGHT * size) continue;
      if (host === stray || placed.has(host)) continue;
      // What is drawn in one go is in order already, unless it comes before what it follows.
      const isWithin = stray.length === 1 && host.some(({ left }) => left > stray[0].right);
      if (hostAt < drawnAt && drawnAt - hostAt < MIN_PIECES_APART && !isWithin) continue;
      const place = host.findIndex(
        (run, index) => isScriptOf(stray[0], run) || fillsGap(stray, host, run, host[index + 1]),
      );
      if (place < 0) continue;
      host.splice(place + 1, 0, ...stray);
      placed.add(stray);
      break;
    }
  }
  return pieces.filter((piece) => !placed.has(piece));
}
