import type { PageLayout } from '../../geometry';
import { TITLE_AREA } from './title-lines';

/** The slides of a deck that has a strip of picture above their text, as wide as each title's words. */
export function withDrawnTitles(slides: PageLayout[]): Set<PageLayout> {
  const widths = new Map<PageLayout, number>();
  for (const slide of slides) {
    const [strip] = (slide.drawings ?? [])
      .filter(
        ({ left, right, top, bottom }) =>
          right - left > 2 * (bottom - top) && bottom - top > 0.04 * slide.height,
      )
      .filter(
        ({ bottom }) =>
          bottom < TITLE_AREA * slide.height && slide.lines.every(({ y }) => y > bottom),
      )
      .sort((a, b) => b.top - a.top);
    if (strip) widths.set(slide, Math.round(strip.right - strip.left));
  }
  // A logo or a banner is as wide on every slide.
  const vary = new Set(widths.values()).size > Math.max(2, widths.size / 4);
  return new Set(vary && widths.size > slides.length / 2 ? widths.keys() : []);
}
