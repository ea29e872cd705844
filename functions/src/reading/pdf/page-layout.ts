import {
  commonest,
  stretches,
  turned,
  type PageLayout,
  type QuarterTurns,
} from '../layout/geometry';
import { findBorders } from '../layout/glyphs/cell-borders';
import { markNarrowColumns } from '../layout/glyphs/narrow-columns';
import { findRules } from '../layout/glyphs/rules';
import { buildRuns } from '../layout/glyphs/runs';
import { withScatteredFormulasInOrder } from '../layout/glyphs/formulas/scattered-formulas';
import { withStrokedRoots } from '../layout/glyphs/formulas/stroked-roots';
import { markTypewriterFonts } from '../layout/glyphs/typewriter-fonts';
import { buildLines } from '../layout/lines';
import { markHolders } from '../layout/slides/order/holders';
import { findPanels, markPanels } from '../layout/slides/order/panels';
import { readDrawnContent } from './drawn-content';
import type { Fonts } from './fonts/fonts';
import type { ParsedPage } from './parse-pages';
import type { DrawnGlyph } from './place-glyphs';

const MAX_SKEW_DEGREES = 5;
const EQUATION_EDITOR_FONT = /^(?:Euclid|Open)?Symbol|^MT-?Extra/;

function inOneWord(glyph: DrawnGlyph, last: DrawnGlyph): boolean {
  const distance = Math.hypot(glyph.left - last.left, glyph.y - last.y);
  return !glyph.spaced && distance < last.right - last.left + 0.15 * last.size;
}

function textOf(glyphs: DrawnGlyph[]): string {
  return glyphs.map((glyph) => glyph.text).join('');
}

type Word = [DrawnGlyph, ...DrawnGlyph[]];

/** Words that stand apart are separate labels, except the numbers along an axis. */
function labelsOf(words: Word[]): string[] {
  const isNumber = (word: Word): boolean => !/\p{L}/u.test(textOf(word));
  return stretches(words, (word, last, soFar) => {
    const [start] = word;
    const isNear = ({ left, y, size, degrees }: DrawnGlyph): boolean =>
      degrees === start.degrees && Math.hypot(left - start.left, y - start.y) < 1.7 * size;
    if (isNumber(word) && isNumber(last)) return true;
    // A small letter under a label of several words starts its next line.
    const mayWrap = soFar.length > 1 && /^[\p{Ll}(]/u.test(start.text);
    return (mayWrap ? soFar.flat() : last).some(isNear);
  }).map((label) => label.map(textOf).join(' '));
}

export async function readPageLayout(page: ParsedPage, fonts: Fonts): Promise<PageLayout> {
  const { width, height, glyphs, shapes, frames } = await readDrawnContent(page, fonts);
  // The page is turned until most of its text is upright, whatever rotation it declares.
  const isLevel = glyphs.every(({ degrees }) => degrees === 0);
  const quarterTurns = (
    isLevel
      ? 0
      : commonest(
          glyphs,
          ({ degrees }) => (4 - Math.round(degrees / 90)) % 4,
          () => 1,
        )
  ) as QuarterTurns;

  function isUpright({ degrees }: DrawnGlyph): boolean {
    const skew = (degrees + 90 * quarterTurns) % 360;
    return Math.min(skew, 360 - skew) <= MAX_SKEW_DEGREES;
  }

  function onTurnedPage(glyph: DrawnGlyph): DrawnGlyph {
    if (quarterTurns === 0) return glyph;
    const start = { left: glyph.left, right: glyph.left, top: glyph.y, bottom: glyph.y };
    const { left, top } = turned(start, quarterTurns, width, height);
    return { ...glyph, left, right: left + glyph.right - glyph.left, y: top };
  }

  const others = stretches(isLevel ? [] : glyphs.filter((glyph) => !isUpright(glyph)), inOneWord);
  // A column of vertical writing among ordinary lines is content, unlike a watermark.
  const columns = others
    .filter(([first]) => first.vertical)
    .map((column) => ({ ...column[0], text: textOf(column) }));
  const level = isLevel ? glyphs : [...glyphs.filter(isUpright), ...columns].map(onTurnedPage);
  const turnedShapes = shapes.map((shape) => turned(shape, quarterTurns, width, height));
  const panels = width > height ? findPanels(turnedShapes, width * height) : [];
  // Only slides are searched for these, since it would slow the reading of a book.
  if (width > height) {
    markTypewriterFonts(level);
    markNarrowColumns(level);
    markHolders(level, panels);
  }
  const mayBeScattered = [...fonts.values()].some(({ name }) => EQUATION_EDITOR_FONT.test(name));
  const rules = mayBeScattered ? findRules(turnedShapes) : [];
  const { runs, drawings } = buildRuns(
    mayBeScattered
      ? withStrokedRoots(withScatteredFormulasInOrder(level, rules), rules, turnedShapes)
      : level,
    turnedShapes,
  );
  const lines = buildLines(runs);
  markPanels(lines, panels);
  return {
    ...(quarterTurns % 2 ? { width: height, height: width } : { width, height }),
    quarterTurns,
    lines,
    drawings,
    borders: findBorders(turnedShapes),
    frames: frames.map((frame) => turned(frame, quarterTurns, width, height)),
    slanted: labelsOf(others.filter(([first]) => !first.vertical)),
  };
}
