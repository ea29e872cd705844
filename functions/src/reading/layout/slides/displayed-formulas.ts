import { UNREAD_FORMULA } from '@core/materials/document';
import { countPages } from '../boilerplate';
import type { Group, Line, PageLayout, Shape } from '../geometry';

// Distances are in ems of the deck's body.
const MIN_HEIGHT = 0.6;
const MAX_ROW_HEIGHT = 2.4;
const MAX_HEIGHT = 4.5;
const MAX_DISTANCE = 2;
/** As shares of a slide's height: where its title ends, and where logos and its footer may start. */
const [HEAD, LOGOS, FOOT] = [0.18, 0.8, 0.9];
/** What stands at one place on more slides than this belongs to the design. */
export const MAX_REPEATS = 5;
const ANNOUNCES = /(?:[:=]|\b(?:is|are|by|as|that|then|have|get|gives|to|of|if))$/i;
const EXPLAINS = /^(?:where|with|wobei|où|donde|onde|dove) /i;

function placeOf({ left, right, top }: Shape): string {
  return [left, right, top].map(Math.round).join(' ');
}

/** Whether a drawing stands in the flow of the text: right under a line, or after one. */
function followsLine({ left, right, top, bottom }: Shape, lines: Line[], size: number): boolean {
  const reach = MAX_DISTANCE * size;
  return lines.some(
    (line) =>
      line.y < bottom && line.y > top - reach && line.left < right && line.right > left - 4 * reach,
  );
}

/** Whether the text before a drawing leads up to a formula, or that below explains one. */
function isSpokenOf(drawing: Shape, lines: Line[], size: number): boolean {
  const explains = ({ y, text }: Line): boolean =>
    y > drawing.bottom && y < drawing.bottom + (MAX_DISTANCE + 1) * size && EXPLAINS.test(text);
  const announcing = lines.filter(({ text }) => ANNOUNCES.test(text));
  return followsLine(drawing, announcing, size) || lines.some(explains);
}

function isFormula(drawing: Shape, slide: PageLayout, marks: Line[], size: number): boolean {
  const { left, right, top, bottom, lettering } = drawing;
  const { lines, width, height, drawings = [] } = slide;
  const [ems, aspect] = [(bottom - top) / size, (right - left) / (bottom - top)];
  if (ems < MIN_HEIGHT || ems > MAX_HEIGHT || right - left > 0.92 * width) return false;
  if (top < HEAD * height || top > FOOT * height || !lines.some(({ y }) => y < top)) return false;
  const liesOn = (other: Shape): boolean =>
    other.bottom - other.top > MAX_HEIGHT * size &&
    other.left < left &&
    other.right > right &&
    other.top < top &&
    other.bottom > bottom;
  if (drawings.some(liesOn)) return false;
  if (aspect > 1.5 && isSpokenOf(drawing, lines, size)) return true;
  const leaders =
    top > LOGOS * height || lettering
      ? marks
      : [...lines.filter(({ spans }) => !spans[0]?.mono), ...marks];
  return ems < MAX_ROW_HEIGHT && aspect > 4.5 && followsLine(drawing, leaders, size);
}

function asLine({ left, right, top, bottom }: Shape, size: number): Line {
  const y = (top + bottom) / 2 + 0.3 * size;
  return { left, right, y, size, text: UNREAD_FORMULA, spans: [{ text: UNREAD_FORMULA }] };
}

/** For each slide, a mark for each formula that stands on a line of its own as a picture or outlines. */
export function findDisplayedFormulas(slides: PageLayout[], bodySize: number): Line[][] {
  const repeats = countPages(slides.map(({ drawings = [] }) => drawings.map(placeOf)));
  return slides.map((slide) => {
    const marks: Line[] = [];
    for (const drawing of (slide.drawings ?? []).toSorted((a, b) => a.top - b.top)) {
      if (repeats(placeOf(drawing)) <= MAX_REPEATS && isFormula(drawing, slide, marks, bodySize))
        marks.push(asLine(drawing, bodySize));
    }
    return marks;
  });
}

/** Puts each mark after the paragraph that ends nearest above it, or beside it on the left. */
export function withFormulasInPlace(groups: Group[], formulas: Line[]): Group[] {
  const placed = [...groups];
  for (const formula of formulas.toSorted((a, b) => a.y - b.y)) {
    const ends = placed.map((group) => {
      const { y, left } = group.at(-1) ?? group[0];
      return y < formula.y + formula.size / 2 && left < formula.right ? y : -Infinity;
    });
    const nearest = Math.max(...ends);
    placed.splice(nearest === -Infinity ? 0 : ends.lastIndexOf(nearest) + 1, 0, [formula]);
  }
  return placed;
}
