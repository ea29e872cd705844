import { mainLine } from '../../formulas';
import { leftEdge, rightEdge, stretches, type Glyph } from '../../geometry';
import { LARGE_OPERATOR, LARGE_OPERATORS } from '../../large-operators';
import { spans, type Rule } from '../rules';
import { withBracketsInOnePiece, withMatricesUnread } from './pieced-brackets';

// Distances are in ems.
const MAX_ROW_DISTANCE = 2.2;
const MAX_FRACTION_REACH = 1.5;
/** The bars of two rows of fractions are further apart than those of a fraction within another. */
const MAX_NESTED_DISTANCE = 1.8;
/** No index stands so low. */
const MIN_LIMIT_DROP = 0.5;
const MIN_GAPS_FILLED = 2;
/** More than this in a row without a word are a table of figures. */
const MAX_FORMULA_GLYPHS = 400;
const MAX_NAME_GLYPHS = 30;
const SIZED_TO_FIT = new RegExp(`[${LARGE_OPERATORS}()[\\]{}|]`);

/** A glyph, or a whole fraction. */
interface Term {
  glyphs: Glyph[];
  left: number;
  y: number;
  isSmall: boolean;
}

function touches(glyph: Glyph, last: Glyph): boolean {
  const gap = (glyph.left - last.right) / glyph.size;
  return glyph.y === last.y && gap > -0.2 && gap < (glyph.spaced ? 0.6 : 0.1);
}

function isProse(glyphs: Glyph[]): boolean {
  const isSpaced = glyphs.length > 3 && glyphs.slice(1).some(({ spaced }) => spaced);
  return (isSpaced ? /\p{L}{2}/u : /\p{L}{5}/u).test(glyphs.map(({ text }) => text).join(''));
}

/** A word in a formula is drawn amid its signs, in the font of some of them. */
function isInFormula(
  piece: Glyph[],
  before: Glyph[] | undefined,
  after: Glyph[] | undefined,
): boolean {
  const [first] = piece;
  if (!first || !before || !after || piece.length > MAX_NAME_GLYPHS) return false;
  if (first.mono || piece.some(({ text }) => /\p{Lo}/u.test(text))) return false;
  const isDrawnEarly = before.some(
    ({ left, y }) => left > first.left && Math.abs(y - first.y) < MAX_ROW_DISTANCE * first.size,
  );
  const sharesFont = [before, after].some((other) => other[0]?.font === first.font);
  return isDrawnEarly && sharesFont && !isProse(before) && !isProse(after);
}

/** Whether glyphs keep being drawn to the left of earlier ones on their own baseline, or of their indices. */
function isScattered(glyphs: Glyph[]): boolean {
  const goingBack = glyphs.filter((glyph, index) =>
    glyphs
      .slice(0, index)
      .some(
        ({ left, y, size }) =>
          (size === glyph.size || (size < glyph.size && !LARGE_OPERATOR.test(glyph.text))) &&
          Math.abs(y - glyph.y) < (size < 0.85 * glyph.size ? 0.5 : 0.1) * size &&
          left > glyph.right - 0.1 * size &&
          left < glyph.right + size,
      ),
  );
  return (
    goingBack.length >= MIN_GAPS_FILLED && glyphs.some(({ text }) => /[=+−<>≤≥≈∈(]/.test(text))
  );
}

/** The longest bars are taken first, so a fraction holds those that are nested in it. */
function toTerms(glyphs: Glyph[], bars: Rule[], size: number): Term[] {
  const terms: Term[] = [];
  let rest = glyphs;
  for (const [index, bar] of bars.entries()) {
    const nested = bars.filter(
      ({ left, right, y }) =>
        left >= bar.left && right <= bar.right && Math.abs(y - bar.y) < MAX_NESTED_DISTANCE * size,
    );
    const parts = rest.filter((glyph) =>
      nested.some(
        (near) =>
          spans(near, glyph) && Math.abs(glyph.y - 0.3 * size - near.y) < MAX_FRACTION_REACH * size,
      ),
    );
    const sides = [parts.filter(({ y }) => y < bar.y), parts.filter(({ y }) => y >= bar.y)];
    if (sides.some((side) => side.length === 0)) continue;
    const inner = sides.flatMap((side) => inWrittenOrder(side, bars.slice(index + 1)));
    terms.push({ glyphs: inner, left: bar.left, y: bar.y + 0.26 * size, isSmall: false });
    rest = rest.filter((glyph) => !parts.includes(glyph));
  }
  const operators = rest.filter(({ text }) => LARGE_OPERATOR.test(text));
  for (const glyph of rest) {
    const isSmall = glyph.size < 0.85 * size;
    const limited = operators.find(
      ({ left, right, y }) =>
        isSmall &&
        spans({ left: left - 0.7 * size, right: right + 0.5 * size }, glyph) &&
        Math.abs(y - 0.4 * size - glyph.y) > 0.8 * size &&
        Math.abs(y - glyph.y) < 2 * size,
    );
    // A limit may start to the left of its operator, but is written after it.
    const left = Math.max(glyph.left, limited ? limited.left + 0.01 : -Infinity);
    terms.push({ glyphs: [glyph], left, y: glyph.y, isSmall });
  }
  return terms.sort((a, b) => a.left - b.left || leftEdge(a.glyphs) - leftEdge(b.glyphs));
}

/** What is centred under a word such as "min" goes after its last letter. */
function withLimitsAfterWords(row: Term[], y: number, size: number): Term[] {
  const all = row.flatMap(({ glyphs }) => glyphs);
  if (all.some(({ text }) => LARGE_OPERATOR.test(text))) return row;
  const under = row.filter((term) => term.isSmall && term.y > y + MIN_LIMIT_DROP * size);
  for (const limit of stretches(under, (term, last) => term.left - last.left < size)) {
    const glyphs = limit.flatMap((term) => term.glyphs);
    const left = (leftEdge(glyphs) + rightEdge(glyphs)) / 2 + 0.6 * size;
    for (const term of limit) term.left = left;
  }
  return row.toSorted((a, b) => a.left - b.left);
}

function inWrittenOrder(glyphs: Glyph[], bars: Rule[]): Glyph[] {
  const plain = glyphs.filter(({ text }) => !SIZED_TO_FIT.test(text));
  if (plain.length === 0) return glyphs;
  const { size } = mainLine(plain);
  const terms = toTerms(glyphs, bars, size);
  const levels = terms
    .filter(({ isSmall, glyphs: parts }) => !isSmall && parts.some((part) => plain.includes(part)))
    .map(({ y }) => y)
    .sort((a, b) => a - b);
  const rows = stretches(levels, (y, last) => y - last < 0.6 * size).map(([y]) => y);
  const rowOf = ({ y }: Term): number | undefined =>
    rows.toSorted((a, b) => Math.abs(a - y) - Math.abs(b - y))[0];
  return rows.flatMap((y) => {
    const row = withLimitsAfterWords(
      terms.filter((term) => rowOf(term) === y),
      y,
      size,
    );
    const isIndex = (term: Term): number => Number(term.y > y);
    return stretches(row, (term, last) => term.isSmall && last.isSmall)
      .flatMap((scripts) => scripts.sort((a, b) => isIndex(b) - isIndex(a)))
      .flatMap((term) => term.glyphs);
  });
}

/**
 * Equation Editor and MathType draw a formula font by font: all its signs, then its digits, then
 * its letters. This puts the glyphs of each such formula in the order in which they are written.
 */
export function withScatteredFormulasInOrder(drawn: Glyph[], rules: Rule[]): Glyph[] {
  const pieces = stretches(withMatricesUnread(drawn, rules), touches);
  const prose = new Set(
    pieces.filter(
      (piece, index) => isProse(piece) && !isInFormula(piece, pieces[index - 1], pieces[index + 1]),
    ),
  );
  const groups = stretches(pieces, (piece, last, soFar) => {
    const [{ y, size }] = piece;
    const isNear = ([other]: [Glyph, ...Glyph[]]): boolean =>
      Math.abs(other.y - y) < MAX_ROW_DISTANCE * Math.max(size, other.size);
    return !prose.has(piece) && !prose.has(last) && soFar.findLast(isNear) !== undefined;
  });
  return groups.flatMap((group) => {
    const glyphs = group.flat();
    if (group.length < 3 || glyphs.length > MAX_FORMULA_GLYPHS || !isScattered(glyphs))
      return glyphs;
    const [left, right] = [leftEdge(glyphs), rightEdge(glyphs)];
    const bars = rules
      .filter((rule) => rule.left < right && rule.right > left)
      .sort((a, b) => b.right - b.left - (a.right - a.left));
    return inWrittenOrder(withBracketsInOnePiece(glyphs), bars);
  });
}
