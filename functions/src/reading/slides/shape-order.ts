import { allAre } from '../spans';
import { filledParagraphs, joinedSpans, shapeText, sharedWidth, type Shape } from './shape';

/** Tops that differ by less than this share of the slide's height are level. */
export const SAME_ROW = 0.05;
const OVERLAP_TOLERANCE = 0.02;
/** More shapes than this are a diagram. */
const MAX_SHAPES_IN_COLUMNS = 20;
const MAX_COLUMNS = 5;
const MAX_HEADING_CHARACTERS = 60;

function inRows(shapes: Shape[]): Shape[][] {
  const rows: Shape[][] = [];
  for (const shape of shapes.toSorted((a, b) => a.top - b.top)) {
    const row = rows.at(-1);
    if (row?.[0] && shape.top - row[0].top <= SAME_ROW) row.push(shape);
    else rows.push([shape]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

function isUnder(shape: Shape, heading: Shape): boolean {
  return (
    sharedWidth(shape, heading) > OVERLAP_TOLERANCE ||
    Math.abs(shape.left - heading.left) < OVERLAP_TOLERANCE
  );
}

function couldHeadColumn(shape: Shape): boolean {
  return filledParagraphs(shape).length === 1 && shapeText(shape).length <= MAX_HEADING_CHARACTERS;
}

/** A grid of like boxes, or of terms beside their meanings, reads across. Points under a heading read down. */
function readsDown([heading, ...points]: Shape[]): boolean {
  if (!heading || points.length === 0) return false;
  const isBold = (shape: Shape): boolean => allAre(joinedSpans(shape.paragraphs), 'bold');
  return points.some(
    (point) =>
      filledParagraphs(point).length > 1 ||
      point.paragraphs.some(({ item }) => item) ||
      shapeText(point).length > 1.5 * shapeText(heading).length ||
      (points.length === 1 && isBold(heading) && !isBold(point)),
  );
}

/** The columns that start at the row `first`, and how many rows they take. Null if there are none. */
function columnsAt(rows: Shape[][], first: number): { shapes: Shape[]; rowCount: number } | null {
  const headings = rows[first] ?? [];
  if (headings.length < 2 || headings.length > MAX_COLUMNS || !headings.every(couldHeadColumn))
    return null;
  const hasOneHeading = (shape: Shape): boolean =>
    headings.filter((heading) => isUnder(shape, heading)).length === 1;
  let end = first + 1;
  while (rows[end]?.every(hasOneHeading)) end += 1;
  const below = rows.slice(first + 1, end).flat();
  const columns = headings.map((heading) => [
    heading,
    ...below.filter((shape) => isUnder(shape, heading)),
  ]);
  return columns.every(readsDown) ? { shapes: columns.flat(), rowCount: end - first } : null;
}

/** What stands above, left of and with a list that has several shapes beside it, if nothing lies across. */
function partsAround(
  { top, left, height = 0, paragraphs }: Shape,
  shapes: Shape[],
): Shape[][] | undefined {
  const isLeft = (shape: Shape): boolean => shape.left + shape.width - OVERLAP_TOLERANCE < left;
  const isRight = (shape: Shape): boolean => !isLeft(shape) && shape.left > left - SAME_ROW;
  const above = shapes.filter((shape) => shape.top < top - 2 * SAME_ROW);
  const rest = shapes.filter((shape) => !above.includes(shape));
  const beside = rest.filter(
    (shape) => isLeft(shape) && shape.top > top + SAME_ROW && shape.top < top + height,
  );
  const hasTwoSides = rest.every((shape) => isLeft(shape) || isRight(shape)) && rest.some(isRight);
  return paragraphs.length > 2 && beside.length > 1 && hasTwoSides
    ? [above, rest.filter(isLeft), rest.filter(isRight)]
    : undefined;
}

/** Shapes are stored in stacking order, which says little about the order of reading. */
export function inReadingOrder(shapes: Shape[]): Shape[] {
  for (const list of shapes.length <= MAX_SHAPES_IN_COLUMNS ? shapes : []) {
    const parts = partsAround(list, shapes);
    if (parts) return parts.flatMap(inReadingOrder);
  }
  const rows = inRows(shapes);
  const ordered: Shape[][] = [];
  for (let index = 0; index < rows.length;) {
    const columns = columnsAt(rows, index);
    ordered.push(columns?.shapes ?? rows[index] ?? []);
    index += columns?.rowCount ?? 1;
  }
  return ordered.flat();
}
