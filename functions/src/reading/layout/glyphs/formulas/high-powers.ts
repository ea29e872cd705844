import { copyGlyph, type Glyph } from '../../geometry';

// Distances are in ems of the bracket.
const USUAL_RISE = 0.45;
const MIN_HIGH_RISE = 0.9;
const MAX_HIGH_RISE = 2.6;
const MAX_GAP = 0.25;

function opensHighPower(glyph: Glyph, bracket: Glyph): boolean {
  const rise = (bracket.y - glyph.y) / bracket.size;
  if (rise < MIN_HIGH_RISE || rise > MAX_HIGH_RISE || !/^[)\]}]$/.test(bracket.text)) return false;
  const isSmall = glyph.size < (bracket.tall ? 1.01 : 0.9) * bracket.size;
  return isSmall && !glyph.tall && Math.abs(glyph.left - bracket.right) < MAX_GAP * bracket.size;
}

/** The power of a tall bracket stands as high as the line above. This brings it to a power's usual height. */
export function withHighPowersLowered(glyphs: Glyph[]): Glyph[] {
  if (!glyphs.some((glyph, index) => opensHighPower(glyph, glyphs[index - 1] ?? glyph)))
    return glyphs;
  let power: { first: Glyph; shift: number } | undefined;
  return glyphs.map((glyph, index) => {
    const last = glyphs[index - 1];
    if (!last) return glyph;
    if (power) {
      const { y, size } = power.first;
      const isNear = Math.abs(glyph.y - y) < 0.6 * size && glyph.left - last.right < 0.5 * size;
      if (!isNear || glyph.size > size) power = undefined;
    }
    if (!power && opensHighPower(glyph, last))
      power = { first: glyph, shift: last.y - USUAL_RISE * last.size - glyph.y };
    return power ? copyGlyph(glyph, { y: glyph.y + power.shift }) : glyph;
  });
}
