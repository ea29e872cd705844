/** Slides that a program has built of plain boxes, with cards, badges and no placeholders. */
import { SAME_ROW } from './shape-order';
import { filledParagraphs, MAX_ORDERED_SHAPES, shapeText, sharedWidth, type Shape } from './shape';

const MIN_BOXES = 5;
/** In shares of the slide. Boxes that a program lines up differ by less. */
const SAME_PLACE = 0.005;
const MAX_BADGE_WIDTH = 0.07;
/** A shorter text may mark two things at one point of a chart. */
const MIN_COPIED_CHARACTERS = 3;
const BADGE = /^(?:[A-H]|\d{1,2})$/;

function comesBefore(a: Shape, b: Shape): boolean {
  return sharedWidth(a, b) > SAME_ROW
    ? a.top < b.top - SAME_ROW
    : Math.abs(a.top - b.top) < SAME_PLACE && a.left < b.left;
}

/** A program writes one card or row after another. Its order stands unless it goes back up or to the left. */
export function isWrittenInOrder(shapes: Shape[]): boolean {
  return (
    shapes.length >= MIN_BOXES &&
    shapes.length <= MAX_ORDERED_SHAPES &&
    shapes.every((shape, at) => !shapes.slice(at + 1).some((later) => comesBefore(later, shape)))
  );
}

/** An answer is revealed by laying a highlighted copy over it. */
export function withoutCopies(shapes: Shape[]): Shape[] {
  const seen = new Set<string>();
  return shapes.filter((shape) => {
    const text = shapeText(shape);
    const key = `${shape.top.toFixed(2)} ${shape.left.toFixed(2)} ${text}`;
    return text.length < MIN_COPIED_CHARACTERS || (!seen.has(key) && seen.add(key));
  });
}

function labels(badge: Shape | undefined, text: Shape | undefined): boolean {
  if (!badge || !text || badge.width > MAX_BADGE_WIDTH || !BADGE.test(shapeText(badge)))
    return false;
  const gap = text.left - badge.left - badge.width;
  const isBeside = gap > -SAME_PLACE && gap < SAME_ROW && Math.abs(text.top - badge.top) < SAME_ROW;
  return isBeside && filledParagraphs(text).length === 1 && /\p{L}{3}|\d{3}/u.test(shapeText(text));
}

/** Makes one list item of a letter or a number in a box of its own and the text beside it. */
export function withBadgesAsLabels(shapes: Shape[]): Shape[] {
  return shapes.flatMap((shape, at) => {
    const badge = shapes[at - 1];
    if (labels(shape, shapes[at + 1])) return [];
    if (!badge || !labels(badge, shape)) return shape;
    const item = { level: 1, label: `${shapeText(badge)}.` };
    return { ...shape, paragraphs: filledParagraphs(shape).map((each) => ({ ...each, item })) };
  });
}
