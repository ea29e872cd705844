import type { Glyph } from '../geometry';

// Distances are in ems.
const SAME_WIDTH = 0.003;
const MAX_DISTANCE = 2;

function isTypedLike(glyph: Glyph, typed: Glyph): boolean {
  const difference = glyph.right - glyph.left - (typed.right - typed.left);
  return glyph.size === typed.size && Math.abs(difference) < SAME_WIDTH * glyph.size;
}

/**
 * A listing's bold figures or its braces may be in a font of their own, with too few letters to
 * show that it is a typewriter's. Its glyphs are then all as wide as the typed ones around them.
 */
export function markTypewriterFonts(glyphs: Glyph[]): void {
  if (!glyphs.some(({ mono }) => mono)) return;
  const proportional = new Set<string>();
  const alike: Glyph[] = [];
  let typed = glyphs.find(({ mono }) => mono);
  for (const glyph of glyphs) {
    if (glyph.mono) typed = glyph;
    else if (!typed || glyph.maths || !isTypedLike(glyph, typed)) proportional.add(glyph.font);
    else if (Math.abs(glyph.y - typed.y) < MAX_DISTANCE * glyph.size) alike.push((typed = glyph));
  }
  for (const glyph of alike) glyph.mono = !proportional.has(glyph.font);
}
