import { leftEdge, rightEdge, stretches, type Line } from './geometry';

const MIN_COLUMN_LINES = 5;
/** Beyond this a page is a map or a chart, and has no order to find. */
const MAX_FLOWS = 300;

/** Lines that the page draws one after another, going down. */
interface Flow {
  lines: Line[];
  left: number;
  right: number;
  top: number;
  bottom: number;
}

function toFlow(lines: Line[]): Flow {
  const ys = lines.map((line) => line.y);
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  return { lines, left: leftEdge(lines), right: rightEdge(lines), top, bottom };
}

function readsBefore(a: Flow, b: Flow): boolean {
  if (a.bottom < b.top) return a.left < b.right && b.left < a.right;
  const areColumns = Math.min(a.lines.length, b.lines.length) >= MIN_COLUMN_LINES;
  return areColumns && a.right <= b.left && a.top < b.bottom;
}

function isRunningText(column: Line[]): boolean {
  const width = rightEdge(column) - leftEdge(column);
  const share = (holds: (line: Line) => boolean): number =>
    column.filter(holds).length / column.length;
  return (
    share((line) => line.right - line.left > Math.max(0.75 * width, 10 * line.size)) >= 0.6 &&
    share((line) => !/^[\p{Lu}\d]/u.test(line.text)) >= 0.4 &&
    share((line) => /[.!?]$/.test(line.text)) < 0.7
  );
}

/** Untangles columns of prose that were drawn straight across the page, line by line. */
function untangled(lines: Line[]): Line[] {
  const rows = stretches(
    lines,
    (line, last) => Math.abs(line.y - last.y) < 0.6 * line.size && line.left > last.right,
  );
  const columnOf = (line: Line, model: Line[]): number =>
    model.findLastIndex((cell) => line.left > cell.left - 3 * line.size);
  const fits = (row: Line[], model: Line[]): boolean =>
    model.length > 1 &&
    row.every((line) => line.right < (model[columnOf(line, model) + 1]?.left ?? Infinity));

  return stretches(rows, (row, _, soFar) => fits(row, soFar[0] ?? [])).flatMap((band) => {
    const all = band.flat();
    if (band.filter((row) => row.length > 1).length < MIN_COLUMN_LINES) return all;
    const columns = band[0].map((_, index) =>
      all.filter((line) => columnOf(line, band[0]) === index),
    );
    return columns.every(isRunningText) ? columns.flat() : all;
  });
}

/**
 * Most programs draw text in the order of reading, which no geometry could better for formulas
 * and tables. So that order stands, except where a part is plainly above or left of an earlier one.
 */
export function inReadingOrder(drawn: Line[]): Line[] {
  const lines = untangled(drawn);
  const flows = stretches(lines, (line, last, soFar) => {
    const drop = (line.y - last.y) / last.size;
    const backInRow =
      drop > -8 && line.left > last.right && line.y > (soFar[0]?.y ?? 0) - line.size;
    return drop < 6 && (drop > -1.5 || backInRow);
  }).map(toFlow);
  if (flows.length > MAX_FLOWS) return lines;

  const ordered: Flow[] = [];
  for (const flow of flows) {
    // It may pass only flows that it should precede: the top of a right column stays after the left.
    let place = ordered.length;
    while (place > 0 && readsBefore(flow, ordered[place - 1] ?? flow)) place -= 1;
    ordered.splice(place, 0, flow);
  }
  return ordered.flatMap((flow) => flow.lines);
}
