import { UNREAD_FORMULA } from '@core/materials/document';
import { findMarker } from '../../../list-markers';
import type { Group, Line, PageLayout, Shape } from '../../geometry';

// Distances are in ems of the deck's body.
const MIN_HEIGHT = 0.6;
const MAX_HEIGHT = 4.5;
const MAX_DISTANCE = 2;
const MIN_ASPECT = 1.5;
const ANNOUNCES = /(?:[:=]|\b(?:is|are|by|as|that|then|have|get|gives|to|of|if))$/i;
const EXPLAINS = /^(?:where|with|wobei|où|donde|onde|dove) /i;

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

function isFormula(drawing: Shape, lines: Line[], size: number): boolean {
  const { left, right, top, bottom, lettering } = drawing;
  const [ems, aspect] = [(bottom - top) / size, (right - left) / (bottom - top)];
  if (!lettering || ems < MIN_HEIGHT || ems > MAX_HEIGHT || aspect < MIN_ASPECT) return false;
  return isSpokenOf(drawing, lines, size);
}

function asLine({ left, right, top, bottom }: Shape, size: number): Line {
  const y = (top + bottom) / 2 + 0.3 * size;
  return { left, right, y, size, text: UNREAD_FORMULA, spans: [{ text: UNREAD_FORMULA }] };
}

/**
 * For each slide, a mark for each row of outlines that its text speaks of as a formula. A picture
 * in such a place is as often a figure, so it is judged by its pixels later.
 */
export function findDisplayedFormulas(slides: PageLayout[], bodySize: number): Line[][] {
  return slides.map(({ drawings = [], lines }) =>
    drawings
      .filter((drawing) => isFormula(drawing, lines, bodySize))
      .map((drawing) => asLine(drawing, bodySize)),
  );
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

function isLoneEquation([{ text, cells, code }, second]: Group): boolean {
  const signs = text.replaceAll(UNREAD_FORMULA, '=');
  return (
    !second &&
    !cells &&
    !code &&
    /[=≡≈]/.test(signs) &&
    !/\p{L}{4}/u.test(signs) &&
    !findMarker(text)
  );
}

/** Equations that are all that stands beside a list belong to its items, though they are drawn last. */
export function withEquationsAtTheirItems(groups: Group[]): Group[] {
  const end = groups.findLastIndex((group) => !isLoneEquation(group)) + 1;
  const [last] = groups[end - 1] ?? [];
  const items = groups.slice(0, end).flatMap(([first]) => (findMarker(first.text) ? first : []));
  const wordy = items.filter(({ text }) => /\p{L}{4}/u.test(text));
  if (!last || wordy.length < Math.max(2, items.length / 2) || items.some(({ y }) => y > last.y))
    return groups;
  const isBesideList = ({ y, left, size }: Line): boolean =>
    y < last.y + size && items.some((item) => item.y < y + size / 2 && item.left < left);
  const beside = groups.slice(end).flat().filter(isBesideList);
  return withFormulasInPlace(
    groups.filter(([first]) => !beside.includes(first)),
    beside,
  );
}
