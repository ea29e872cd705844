import { scripted } from '../../../spans';
import { textOf } from '../../formulas';
import { copyGlyph, leftEdge, rightEdge, stretches, type Extent, type Glyph } from '../../geometry';
import { INTEGRALS, LARGE_OPERATORS } from '../../large-operators';
import { joinGlyphs } from '../join-glyphs';

const OPERATORS = new Set(LARGE_OPERATORS);
const ARROWS = new Set('←→⇐⇒⟵⟶');
const OPERATOR_NAME = /^(?:lim|max|min|sup|inf)$/;
const MAX_LIMIT_GLYPHS = 40;
const MAX_TERM_GLYPHS = 80;
const MAX_LIMIT_REACH_EMS = 8;

export function holdsLargeOperator(glyphs: Glyph[]): boolean {
  return glyphs.some(({ text }) => OPERATORS.has(text));
}

/** The longest start of `glyphs` that is small, on one side of the operator, and centred on it. */
function limitFrom(glyphs: Glyph[], operator: Glyph, side: 'above' | 'below'): Glyph[] {
  const { text, left, right, y, size } = operator;
  const end = glyphs.findIndex((glyph) => {
    if (Math.abs(glyph.left - left) > MAX_LIMIT_REACH_EMS * size) return true;
    const drop = (glyph.y - y) / size;
    const onSide = side === 'above' ? drop < 0 && drop > -2 : drop > 0.35 && drop < 3.5;
    return glyph.size > 0.9 * size || !onSide;
  });
  for (let count = end < 0 ? glyphs.length : end; count > 0; count -= 1) {
    const limit = glyphs.slice(0, count);
    // An integral's sign leans, and its limits stand at its two ends.
    const mayLean = INTEGRALS.includes(text) && limit.every((glyph) => glyph.y === limit[0]?.y);
    const maxShift = (mayLean ? 0.6 : 0.3) * size;
    if (Math.abs(leftEdge(limit) + rightEdge(limit) - left - right) < maxShift) return limit;
  }
  return [];
}

/** The limits at an operator's right. Those that TeX sets within a line are read as any power and index are. */
function limitsBeside(operator: Glyph, after: Glyph[]): Glyph[] {
  const { left, y, size } = operator;
  const end = after.findIndex((glyph, index) => {
    const gap = glyph.left - Math.max(operator.right, rightEdge(after.slice(0, index)));
    const shift = Math.abs(glyph.y - y) / size;
    // An integral's sign leans beyond its width, and TeX draws the upper limit first.
    const maxGap = index === 0 ? 0.7 : 0.25;
    return (
      glyph.size > 0.9 * size ||
      glyph.left < left ||
      gap > maxGap * size ||
      shift > 1.6 ||
      shift < 0.08
    );
  });
  const limits = end < 0 ? after : after.slice(0, end);
  return !operator.tall || limits.some((glyph) => Math.abs(glyph.y - y) > 0.7 * size) ? limits : [];
}

/** Whether a sign has smaller type over it, as the arrow of a reaction has its conditions. */
function hasTextOver(glyphs: Glyph[], index: number): boolean {
  const sign = glyphs[index];
  const above = sign && limitFrom(glyphs.slice(index + 1, index + MAX_LIMIT_GLYPHS), sign, 'above');
  return Boolean(sign && above?.[0] && sign.y - above[0].y < sign.size);
}

function isShaft(glyph: Glyph | undefined, next: Glyph): boolean {
  return glyph?.text === '−' && glyph.y === next.y && glyph.right > next.left + 0.05 * next.size;
}

/** TeX lengthens an arrow to fit its label with overlapping minus signs. This makes one glyph of them. */
function withLongArrows(glyphs: Glyph[]): Glyph[] {
  if (!glyphs.some(({ text }) => text === '→')) return glyphs;
  return stretches(
    glyphs,
    (glyph, last) => isShaft(last, glyph) && /^[−→]$/.test(glyph.text),
  ).flatMap((parts) =>
    parts.length > 1 && parts.at(-1)?.text === '→'
      ? copyGlyph(parts[0], { text: '→', right: rightEdge(parts), written: true })
      : parts,
  );
}

/** Whether the letters from `index` on are the end of a word of the text, unlike those of "argmin". */
function endsWord(glyphs: Glyph[], index: number): boolean {
  const [last, first] = [glyphs[index - 1], glyphs[index]];
  if (!last || !first || last.font !== first.font || last.y !== first.y) return false;
  const before = glyphs
    .slice(Math.max(0, index - 3), index)
    .map(({ text }) => text)
    .join('');
  const isJoined = !first.spaced && first.left - last.right < 0.1 * first.size;
  return isJoined && /\p{L}$/u.test(before) && !/^(?:arg|lim)$/i.test(before);
}

/** How many glyphs make the operator that starts at `index`, if one does. */
function operatorLength(glyphs: Glyph[], index: number): number {
  const first = glyphs[index]?.text ?? '';
  if (OPERATORS.has(first)) return 1;
  if (ARROWS.has(first)) {
    const arrow = glyphs[index];
    const isLong = arrow && (arrow.written || isShaft(glyphs[index - 1], arrow));
    return Number(isLong || hasTextOver(glyphs, index));
  }
  const next = glyphs[index + 3];
  if (!next || next.size >= (glyphs[index]?.size ?? 0)) return 0;
  // Neither "them in" nor "admin" ends in a minimum.
  if (glyphs[index + 1]?.spaced || glyphs[index + 2]?.spaced || endsWord(glyphs, index)) return 0;
  return OPERATOR_NAME.test(first + glyphs[index + 1]?.text + glyphs[index + 2]?.text) ? 3 : 0;
}

/** TeX hangs a large operator from its top, so its baseline and size are those of what follows. */
function baselineAfter(operator: Glyph, after: Glyph[]): Extent {
  const plain = after.slice(0, 12).filter((glyph) => !glyph.tall);
  const size = Math.max(0.72 * operator.size, ...plain.map((glyph) => glyph.size));
  const next = plain.find((glyph) => glyph.size === size) ?? operator;
  const drop = (next.y - operator.y) / operator.size;
  return drop >= 0 && drop < 1.6 ? next : operator;
}

/** Equation Editor enlarges a sum by setting it in larger type than its term. */
function baselineBeside(operator: Glyph, around: Glyph[]): Extent {
  const [term] = around
    .filter(({ text }) => /[\p{L}\p{N}=]/u.test(text))
    .filter(({ y }) => y < operator.y + 0.1 * operator.size && y > operator.y - 0.4 * operator.size)
    .sort((a, b) => b.size - a.size);
  const isLarge = OPERATORS.has(operator.text) && term && term.size > 0.55 * operator.size;
  return isLarge && term.size < 0.85 * operator.size ? term : operator;
}

/** Office for macOS draws a displayed sum's limits after its term. This moves them up to the sum. */
function withLimitsAtOperators(drawn: Glyph[]): Glyph[] {
  const glyphs = [...drawn];
  for (const [index, operator] of glyphs.entries()) {
    const { text, tall, left, right, y, size } = operator;
    if (tall || !OPERATORS.has(text) || right - left < 1.2 * size) continue;
    for (const side of ['above', 'below'] as const) {
      const later = glyphs.slice(index + 1, index + 1 + MAX_TERM_GLYPHS);
      const limitAt = (start: number): Glyph[] => limitFrom(later.slice(start), operator, side);
      const start = later.findIndex((glyph, at) => {
        const distance = Math.abs(glyph.y - y) / size;
        return distance > 0.9 && distance < 1.7 && glyph.left < right && limitAt(at).length > 0;
      });
      if (start < 1) continue;
      glyphs.splice(index + 1, 0, ...glyphs.splice(index + 1 + start, limitAt(start).length));
    }
  }
  return glyphs;
}

/** Writes the limits above and below a sum, or a word such as "lim", as its index and power. */
export function withLimits(drawn: Glyph[]): Glyph[] {
  if (!drawn.some((_, index) => operatorLength(drawn, index) > 0)) return drawn;
  const glyphs = withLimitsAtOperators(withLongArrows(drawn));
  const done: Glyph[] = [];
  for (let index = 0; index < glyphs.length; index += 1) {
    const first = glyphs[index];
    if (!first) break;
    const length = operatorLength(glyphs, index);
    if (length === 0) {
      done.push(first);
      continue;
    }
    const sign = glyphs.slice(index, index + length);
    const prefix = done.slice(-3);
    const isTwoWords = /^(?:arg|lim)$/.test(prefix.map((glyph) => glyph.text).join(''));
    const after = glyphs.slice(index + length, index + length + MAX_LIMIT_GLYPHS);
    const operator = copyGlyph(first, {
      left: leftEdge(isTwoWords ? prefix : sign),
      right: rightEdge(sign),
      // TeX's large signs keep their size when the text is enlarged.
      size: Math.max(first.size, first.tall ? baselineAfter(first, after).size : 0),
    });
    const before = done.slice(-MAX_LIMIT_GLYPHS).reverse();
    // Programs differ in whether they draw a limit before its operator or after it.
    const take = (side: 'above' | 'below'): Glyph[] => {
      const earlier = limitFrom(before, operator, side).length;
      if (earlier > 0) done.length -= earlier;
      if (earlier > 0) return before.splice(0, earlier).reverse();
      const later = limitFrom(after, operator, side).length;
      index += later;
      return after.splice(0, later);
    };
    const [firstAbove, below] = [take('above'), take('below')];
    const above = firstAbove.length > 0 ? firstAbove : take('above');
    const { y, size } = first.tall
      ? baselineAfter(first, after)
      : baselineBeside(first, [...before.slice(0, 4), ...after.slice(0, 20)]);
    if (length === 1 && above.length + below.length === 0) {
      const beside = limitsBeside(copyGlyph(operator, { y, size }), after);
      for (const glyph of beside) (glyph.y < y - 0.15 * size ? above : below).push(glyph);
      index += after.splice(0, beside.length).length;
    }
    const parts = [...sign, ...above, ...below];
    const limit = (part: Glyph[], script: 'sub' | 'super'): string =>
      scripted(textOf(joinGlyphs(part)), script);
    done.push(
      copyGlyph(first, {
        text:
          sign.map((glyph) => glyph.text).join('') + limit(below, 'sub') + limit(above, 'super'),
        left: leftEdge(isTwoWords ? sign : parts),
        right: rightEdge(parts),
        y,
        size,
        tall: false,
        written: true,
      }),
    );
    if (after[0] && parts.length > length) after[0].spaced = true;
    index += length - 1;
  }
  return done;
}
