/**
 * Authors leave room in a list and lay a formula or a remark over it. The file does not say where
 * each paragraph ends up, so that is estimated from its type and its length.
 */
import { hasUnreadFormula } from '@core/materials/document';
import { plainText } from '../spans';
import {
  filledParagraphs,
  isFilled,
  MAX_ORDERED_SHAPES,
  shapeText,
  type Shape,
  type SlideParagraph,
} from './shape';
import { isListing } from './shape-blocks';

// Distances are in ems.
const LETTER_WIDTH = 0.48;
const LINE_HEIGHT = 1.2;
const PARAGRAPH_SPACE = 0.2;
const INDENT_STEP = 1.3;

/** In shares of the slide's height. */
interface Band {
  paragraph: SlideParagraph;
  top: number;
  bottom: number;
}

/** None where the file does not give the size of every paragraph. */
function bandsOf({ paragraphs, top, width }: Shape): Band[] {
  const bands: Band[] = [];
  for (const paragraph of paragraphs) {
    const { em, spans, item } = paragraph;
    if (!em) return [];
    const room = Math.max(1, width / em.width - INDENT_STEP * (item?.level ?? 0));
    const lines = plainText(spans)
      .split('\n')
      .reduce((sum, line) => sum + Math.max(1, Math.ceil((line.length * LETTER_WIDTH) / room)), 0);
    const start = bands.at(-1)?.bottom ?? top;
    const height = (lines * LINE_HEIGHT + PARAGRAPH_SPACE) * em.height;
    bands.push({ paragraph, top: start, bottom: start + height });
  }
  return bands;
}

function isFormula(shape: Shape): boolean {
  const text = shapeText(shape);
  const words = text.replace(/\\\(.*\\\)/, '');
  if (filledParagraphs(shape).length > 1) return false;
  return hasUnreadFormula(text) || (/=|\\\(/.test(text) && !/\p{L}{4} \p{L}{2}/u.test(words));
}

/** How many of the list's paragraphs come before a shape, if that lies over the list. */
function placeOf(shape: Shape, list: Shape, bands: Band[]): number | undefined {
  const [middle, centre] = [shape.top + (shape.height ?? 0) / 2, shape.left + shape.width / 2];
  const at = bands.findIndex(({ top, bottom }) => middle >= top && middle < bottom);
  const band = bands[at];
  if (!band || shape.left < list.left - 0.05 || centre > list.left + list.width) return undefined;
  if (!bands.slice(at + 1).some(({ paragraph }) => isFilled(paragraph))) return undefined;
  // The labels of a figure beside the list are level with its blank lines too.
  const isInGap =
    !isFilled(band.paragraph) && Math.abs(centre - list.left - list.width / 2) < list.width / 4;
  return isFormula(shape) || isInGap ? at + 1 : undefined;
}

/** The shapes in their order, with the slide's longest list cut open for those that lie over it. */
export function withOverlaysInPlace(shapes: Shape[]): Shape[] {
  if (shapes.length > MAX_ORDERED_SHAPES) return shapes;
  const [list] = shapes.toSorted((a, b) => b.paragraphs.length - a.paragraphs.length);
  if (!list || filledParagraphs(list).length < 2 || isListing(filledParagraphs(list)))
    return shapes;
  const bands = bandsOf(list);
  const others = shapes.filter((shape) => shape !== list);
  // Several texts or tables make a figure, which stays in one piece.
  const formulas = others.filter(isFormula);
  const movable = others.length - formulas.length > 1 ? formulas : others;
  const places = new Map(movable.map((shape) => [shape, placeOf(shape, list, bands)]));
  const cuts = [...new Set(places.values())]
    .filter((cut) => cut !== undefined)
    .sort((a, b) => a - b);
  const parts = [0, ...cuts].flatMap((from, index) => [
    ...others.filter((shape) => places.get(shape) === from),
    { ...list, paragraphs: list.paragraphs.slice(from, cuts[index]) },
  ]);
  return shapes.flatMap((shape) => (shape === list ? parts : places.get(shape) ? [] : shape));
}
