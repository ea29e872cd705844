import { grouped, scripted } from '../../../spans';
import { mainLine, textOf } from '../../formulas';
import { copyGlyph, leftEdge, rightEdge, type Glyph } from '../../geometry';
import { withHighPowersLowered } from './high-powers';
import { joinGlyphs } from '../join-glyphs';
import { withLimits } from './limits';
import { inLineOrder } from '../line-order';
import { overhang, spans, type Rule } from '../rules';
import { isStacked, withTallBrackets } from './tall-brackets';

// Distances are in ems.
/** How far from its rule a formula may extend. The shorter reaches part it from one in the next row. */
const REACHES = [3, 1.7, 1.2];
/** A fraction's bar lies this far above the baseline of the text around it. */
const AXIS_HEIGHT = 0.26;
const MAX_ROOT_HEIGHT = 4;
const MAX_ROOT_GLYPHS = 200;
const MAX_SHORT_DENOMINATOR = 15;

/** The glyphs from `start` up to `end` are to be replaced by `glyph`. */
interface Replacement {
  start: number;
  end: number;
  glyph: Glyph;
}

/** A stretch of the page's glyphs, which a rule may belong to. */
interface Candidate {
  glyphs: Glyph[];
  start: number;
  parts: [Glyph, ...Glyph[]];
}

function written(parts: Glyph[]): string {
  return textOf(
    inLineOrder(joinGlyphs(withHighPowersLowered(withTallBrackets(withLimits(parts))))),
  );
}

/** A formula's parts are drawn in one go, which tells them from the lines above and below. */
function candidates(glyphs: Glyph[], near: Glyph[]): Candidate[] {
  const found: Candidate[] = [];
  let index = 0;
  for (const glyph of near) {
    index = glyphs.indexOf(glyph, index);
    const last = found.at(-1);
    if (last && last.start + last.parts.length === index) last.parts.push(glyph);
    else found.push({ glyphs, start: index, parts: [glyph] });
  }
  return found;
}

/** What stands under a root's bar. A root in a numerator has the denominator under it too. */
function radicand(rule: Rule, sign: Glyph, following: Glyph[]): Glyph[] {
  const isFullSize = (glyph: Glyph): boolean => glyph.size > 0.85 * sign.size;
  const end = following.findIndex(
    (glyph, index) =>
      !spans(rule, glyph) ||
      (!glyph.tall && glyph.y < rule.y) ||
      isStacked(following.slice(0, index + 1).filter(isFullSize)),
  );
  return end < 0 ? following : following.slice(0, end);
}

function asRoot(rule: Rule, glyphs: Glyph[], around: Glyph[]): Replacement | null {
  const [sign] = around
    .filter(
      ({ text, right, y, size }) =>
        text === '√' && Math.abs(right - rule.left) <= 0.3 * size && y > rule.y - 0.5 * size,
    )
    .sort((a, b) => a.y - b.y);
  if (!sign) return null;
  const signAt = glyphs.indexOf(sign);
  let start = signAt + 1;
  // A very tall sign is drawn as pieces, one above the other.
  while (glyphs[start]?.text === '√' && glyphs[start]?.left === sign.left) start += 1;
  const parts = radicand(rule, sign, glyphs.slice(start, start + MAX_ROOT_GLYPHS));
  if (parts.length === 0) return null;
  const { size, y } = mainLine(parts);
  const isDegree = (glyph: Glyph | undefined): boolean =>
    glyph !== undefined &&
    glyph.size < 0.8 * size &&
    glyph.right > sign.left + 0.2 * size &&
    glyph.y < y &&
    glyph.y > rule.y - size;
  let first = signAt;
  while (isDegree(glyphs[first - 1])) first -= 1;
  const degree = written(glyphs.slice(first, signAt));
  const root = { '': '√', 3: '∛', 4: '∜' }[degree] ?? `${scripted(degree, 'super')}√`;
  const text = root + grouped(written(parts));
  const glyph = copyGlyph(sign, { text, size, y, right: rule.right, tall: false });
  return { start: first, end: start + parts.length, glyph };
}

function asFraction(rule: Rule, { glyphs, start, parts }: Candidate): Replacement | null {
  const above = parts.filter((part) => part.y < rule.y);
  const below = parts.filter((part) => part.y >= rule.y);
  if (above.length === 0 || below.length === 0) return null;
  const [top, bottom] = [mainLine(above), mainLine(below)];
  const size = Math.max(top.size, bottom.size);
  const offCentre = (side: Glyph[]): number =>
    Math.abs(leftEdge(side) + rightEdge(side) - rule.left - rule.right) / 2;
  if (overhang(rule, parts) > 0.4 * size) return null;
  if ([above, below].some((side) => offCentre(side) > 0.3 * size)) return null;

  const end = start + parts.length;
  const isBeside = (glyph: Glyph): boolean =>
    !glyph.tall &&
    glyph.size >= size &&
    Math.abs((glyph.y - rule.y) / glyph.size - AXIS_HEIGHT) < 0.14 &&
    Math.max(rule.left - glyph.right, glyph.left - rule.right) < 2.5 * glyph.size;
  const beside =
    glyphs.find((glyph, index) => index >= start - 1 && isBeside(glyph)) ?? glyphs.find(isBeside);
  // With no text beside it, this could also be an underlined heading above a line of text.
  const isUnderTitle = bottom.size < 0.9 * top.size && below.length > MAX_SHORT_DENOMINATOR;
  const sitsLikeBar =
    parts.some((part) => part.written) ||
    (rule.y - top.y > 0.17 * size && bottom.y - rule.y < 1.15 * size);
  const [last, next] = [below.at(-1), glyphs[end]];
  const lineGoesOn = last && next?.y === last.y && Math.abs(next.left - last.right) < 0.1 * size;
  if (!beside && (!sitsLikeBar || isUnderTitle || lineGoesOn)) return null;
  if ([above, below].some((side) => isStacked(withTallBrackets(side)))) return null;
  const glyph = copyGlyph(parts[0], {
    ...rule,
    text: `${grouped(written(above))}/${grouped(written(below))}`,
    size: beside?.size ?? size,
    y: beside?.y ?? rule.y + AXIS_HEIGHT * size,
    // A whole number must not run into the fraction after it.
    spaced: !/^[−-]$/.test(glyphs[start - 1]?.text ?? ''),
    tall: false,
  });
  return { start, end, glyph };
}

function asOverline(rule: Rule, { glyphs, start, parts }: Candidate): Replacement | null {
  const { size, y } = mainLine(parts);
  const raised = (y - rule.y) / size;
  const maxRaised = parts.some((part) => part.written) ? 1.25 : 0.98;
  if (raised < 0.5 || raised > maxRaised || overhang(rule, parts) > 0.2 * size) return null;
  const isUnderline = glyphs.some(
    (glyph) =>
      rule.y > glyph.y &&
      rule.y < glyph.y + 0.22 * glyph.size &&
      spans(rule, glyph) &&
      !parts.includes(glyph),
  );
  if (isUnderline || isStacked(parts)) return null;
  const inner = written(parts);
  // One bar over two symbols says something else than a bar over each.
  const text = /^\d+$/.test(inner)
    ? inner.replace(/\d/g, '$&\u0305')
    : /^\p{L}$/u.test(inner)
      ? `${inner}\u0304`
      : `overline(${inner})`;
  return {
    start,
    end: start + parts.length,
    glyph: copyGlyph(parts[0], { ...rule, text, size, y }),
  };
}

function formulaAt(rule: Rule, glyphs: Glyph[]): Replacement | null {
  // A page may have hundreds of rules, so each gets only this one pass over all its glyphs.
  const around = glyphs.filter(
    ({ left, right, y, size }) =>
      left < rule.right &&
      right > rule.left - size &&
      Math.abs(y - rule.y) < MAX_ROOT_HEIGHT * size,
  );
  if (around.length === 0) return null;
  const root = asRoot(rule, glyphs, around);
  if (root) return root;
  for (const reach of REACHES) {
    const near = candidates(
      glyphs,
      around.filter(
        (glyph) => Math.abs(glyph.y - rule.y) < reach * glyph.size && spans(rule, glyph),
      ),
    );
    for (const candidate of near) {
      const found = asFraction(rule, candidate) ?? asOverline(rule, candidate);
      if (found) return found;
    }
    if (near.every(({ parts }) => parts.length < 2)) break;
  }
  return null;
}

/**
 * Writes out the fractions, roots and overlines that rules make. The rules are taken shortest first,
 * so what is nested is written before what holds it.
 */
export function withRuledFormulas(
  drawn: Glyph[],
  rules: Rule[],
): { glyphs: Glyph[]; unusedRules: Rule[] } {
  const glyphs = [...drawn];
  const unusedRules: Rule[] = [];
  for (const rule of rules.toSorted((a, b) => a.right - a.left - (b.right - b.left))) {
    const formula = formulaAt(rule, glyphs);
    if (!formula) {
      unusedRules.push(rule);
      continue;
    }
    const { start, end, glyph } = formula;
    const next = glyphs[end];
    // "√2" or "1/2" and a following "x" would read as "√2x" and "1/2x".
    if (next && /^[√∛∜]|\//.test(glyph.text) && /^[\p{L}\p{N}([]/u.test(next.text))
      next.spaced = true;
    glyphs.splice(start, end - start, copyGlyph(glyph, { mono: false, written: true }));
  }
  return { glyphs, unusedRules };
}
