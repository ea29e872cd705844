import { stretches, type Shape } from '../layout/geometry';
import type { DrawnGlyph } from './place-glyphs';

const WHITE = '#ffffff';
/** Out of 255. Colours that differ less in each channel cannot be told apart. */
const SAME_COLOUR = 4;
/** In ems: how far above the baseline the middle of a small letter is. */
const MIDDLE = 0.3;
/** Where more of a page seems hidden, it is likelier to stand on a picture that went unnoticed. */
const MAX_HIDDEN_SHARE = 0.6;

/** Something other than text that a page paints. */
export interface Paint {
  bounds: Shape;
  /** How many glyphs were drawn before it. */
  after: number;
  /** Set where nothing shows through it. */
  solid?: { colour: string; corners: Shape[] };
}

function isWithin({ left, right, top, bottom }: Shape, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** A ray from a point inside an outline crosses it an odd number of times. */
function isInside(corners: Shape[], x: number, y: number): boolean {
  const crossings = corners.filter((from, index) => {
    const to = corners.at(index - 1) ?? from;
    if (from.top > y === to.top > y) return false;
    return x < from.left + ((to.left - from.left) * (y - from.top)) / (to.top - from.top);
  });
  return crossings.length % 2 === 1;
}

function covers({ bounds, solid }: Paint, { left, right, y, size }: DrawnGlyph): boolean {
  const x = (left + right) / 2;
  const isCovered = (height: number): boolean =>
    solid !== undefined && isWithin(bounds, x, height) && isInside(solid.corners, x, height);
  return isCovered(y - 0.05 * size) && isCovered(y - 2 * MIDDLE * size);
}

function looksLike(colour: string, other: string): boolean {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return [1, 3, 5].every((at) => Math.abs(channel(colour, at) - channel(other, at)) <= SAME_COLOUR);
}

function isHidden(glyph: DrawnGlyph, index: number, paints: Paint[]): boolean {
  if (glyph.degrees !== 0) return false;
  const [x, y] = [(glyph.left + glyph.right) / 2, glyph.y - MIDDLE * glyph.size];
  const here = paints.filter(({ bounds }) => isWithin(bounds, x, y));
  const later = here.filter(({ after }) => after > index);
  // The text of a scan may lie under its picture.
  if (later.some(({ bounds }) => bounds.picture)) return false;
  if (later.some((paint) => covers(paint, glyph))) return true;
  if (!glyph.ink) return false;
  const ground = here.findLast(({ after }) => after <= index);
  if (!ground) return looksLike(glyph.ink, WHITE);
  return looksLike(glyph.ink, ground.solid?.colour ?? '') && covers(ground, glyph);
}

function isNextInLine(glyph: DrawnGlyph, last: DrawnGlyph): boolean {
  const size = Math.max(glyph.size, last.size);
  return Math.abs(glyph.y - last.y) < 0.7 * size && Math.abs(glyph.left - last.right) < size;
}

/**
 * Leaves out the lines that a later shape covers, or that have the colour of their ground. A line
 * that shows in part is kept whole, since a sentence without some of its words says something else.
 */
export function withoutHiddenText(glyphs: DrawnGlyph[], paints: Paint[]): DrawnGlyph[] {
  const mayHide = paints.some(({ solid }) => solid) || glyphs.some(({ ink }) => ink === WHITE);
  if (!mayHide) return glyphs;
  let drawn = 0;
  const hidden = stretches(glyphs, isNextInLine).filter((line) => {
    const start = drawn;
    drawn += line.length;
    return line.every((glyph, index) => isHidden(glyph, start + index, paints));
  });
  if (hidden.length === 0) return glyphs;
  const dropped = new Set(hidden.flat());
  if (dropped.size > MAX_HIDDEN_SHARE * glyphs.length) return glyphs;
  return glyphs.filter((glyph) => !dropped.has(glyph));
}
