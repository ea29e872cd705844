import type { Span } from '../spans';

/** Positions are measured from the top left of the upright page; `y` is the baseline. */
export interface Box {
  left: number;
  right: number;
  y: number;
  size: number;
}

/** Text in one font, as a PDF draws it. */
export interface Run extends Box {
  text: string;
  bold: boolean;
  mono: boolean;
}

/** Text on one baseline with no wide gap in it. */
export interface Line extends Box {
  spans: Span[];
  text: string;
  /** Set on a table row: the wrapped lines of each cell. */
  cells?: Line[][];
}

/** The lines of one paragraph. */
export type Group = [Line, ...Line[]];

export interface PageLayout {
  width: number;
  height: number;
  /** In the order in which the page draws them. */
  lines: Line[];
  /** Text at an angle to the rest: watermarks, margin stamps and axis labels. */
  slanted: string[];
}

export function overlapsHorizontally(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right;
}

/** The value with the greatest total weight. */
export function commonest<T>(
  items: T[],
  key: (item: T) => number,
  weight: (item: T) => number,
): number {
  const totals = new Map<number, number>();
  for (const item of items) {
    const value = key(item);
    totals.set(value, (totals.get(value) ?? 0) + weight(item));
  }
  return [...totals].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, -1])[0];
}

/** Cuts a list into stretches; `continues` says whether an item belongs to the one so far. */
export function stretches<T>(
  items: T[],
  continues: (item: T, last: T, soFar: T[]) => boolean,
): [T, ...T[]][] {
  const result: [T, ...T[]][] = [];
  for (const item of items) {
    const current = result.at(-1);
    if (current && continues(item, current.at(-1) ?? current[0], current)) current.push(item);
    else result.push([item]);
  }
  return result;
}

export function leftEdge(boxes: Box[]): number {
  return boxes.reduce((edge, box) => Math.min(edge, box.left), Infinity);
}

export function rightEdge(boxes: Box[]): number {
  return boxes.reduce((edge, box) => Math.max(edge, box.right), -Infinity);
}

/** Pieces of one printed line, made one again. */
export function joinLines(lines: [Line, ...Line[]]): Line {
  const widest = lines.reduce((a, b) => (b.right - b.left > a.right - a.left ? b : a));
  return {
    left: leftEdge(lines),
    right: rightEdge(lines),
    y: widest.y,
    size: widest.size,
    spans: lines.flatMap((line, index) => (index ? [{ text: ' ' }, ...line.spans] : line.spans)),
    text: lines.map((line) => line.text).join(' '),
  };
}
