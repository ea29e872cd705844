import { findMarker } from '../../list-markers';
import { leftEdge, rightEdge, stretches, type Group, type Line } from '../geometry';
import { isNextPiece } from '../next-line';
import { isLabel, withLabelsTogether } from './figure-labels';
import { isBulleted } from './paragraphs/line-measures';

// Distances are in ems.
const MAX_DROP = 3;
const CLOSE_DROP = 1.5;
const MAX_INDENT = 6;
/** Beyond this a slide is a map or a chart, and has no order to find. */
const MAX_BOXES = 120;

interface TextBox {
  lines: Group;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

function followsInBox(line: Line, last: Line, soFar: Line[]): boolean {
  if (line.axis || last.axis) return false;
  if (line.cells && last.cells) return line.y > last.y;
  const size = Math.max(line.size, last.size);
  const drop = (line.y - last.y) / size;
  const reach = MAX_INDENT * size;
  // A list that starts far to the right under a subtitle is one of two columns.
  if (soFar.length === 1 && line.left > last.left + reach && findMarker(line.text)) return false;
  return (
    drop > 0.3 &&
    drop < MAX_DROP &&
    line.right > leftEdge(soFar) &&
    line.left < Math.max(rightEdge(soFar), last.left + reach)
  );
}

function toBox(lines: Group): TextBox {
  const all = lines.flatMap((line) => line.cells?.flat() ?? line);
  return {
    lines,
    left: leftEdge(all),
    right: rightEdge(all),
    top: Math.min(...all.map((line) => line.y - 0.7 * line.size)),
    bottom: Math.max(...all.map((line) => line.y)),
  };
}

/** Cuts off a remark under two columns, which was drawn as the end of the left one. */
function cutBelowColumns(box: TextBox, boxes: TextBox[]): TextBox[] {
  const [first, ...rest] = box.lines;
  for (const column of boxes.filter(({ lines, top }) => lines.length > 2 && top < box.bottom)) {
    const cut = rest.findIndex((line) => line.right > column.left);
    const [remark, ...more] = cut > 1 ? rest.slice(cut) : [];
    const above = toBox([first, ...rest.slice(0, cut)]);
    if (!remark || remark.y < column.bottom || !readsBefore(above, column)) continue;
    const isApart = remark.y - above.bottom > 2 * remark.size && !findMarker(remark.text);
    if (isApart && above.right < column.left) return [above, toBox([remark, ...more])];
  }
  return [box];
}

/** Cuts a box at the blank lines over which another has been laid. */
function cutAroundInsets(box: TextBox, boxes: TextBox[]): TextBox[] {
  const isFilled = (above: Line, below: Line): boolean =>
    boxes.some(
      ({ left, right, top, bottom }) =>
        top > above.y &&
        bottom < below.y - 0.7 * below.size &&
        left < Math.max(above.right, below.right) &&
        right > Math.min(above.left, below.left),
    );
  return stretches(
    box.lines,
    (line, last) => Boolean(line.cells ?? line.spans[0]?.mono) || !isFilled(last, line),
  ).map(toBox);
}

function readsBefore(a: TextBox, b: TextBox): boolean {
  const sharedWidth = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const sharedHeight = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  if (sharedWidth > 0) return sharedHeight <= 0 ? a.top < b.top : false;
  return a.left < b.left && (sharedHeight > 0 || a.top < b.top);
}

/** Whether a box goes on with a column: under the line that heads it, or close under its text. */
function goesOnFrom(box: TextBox, above: TextBox): boolean {
  const [{ size }, second] = above.lines;
  const drop = (box.top - above.bottom) / size;
  const isUnder = drop > 0 && box.left < above.right && above.left < box.right;
  return isUnder && (second ? drop < CLOSE_DROP : drop < MAX_DROP && box.lines.length > 1);
}

/** Whether a box is a few words that were set off to the right of another's last line. */
function endsLine({ lines: [line, second] }: TextBox, before: TextBox): boolean {
  const last = before.lines.at(-1) ?? before.lines[0];
  return !second && isNextPiece(line, last) && line.left < last.right + 2 * last.size;
}

/** A figure's label that stands beside a text does not interrupt its list. */
function isLabelBeside(box: TextBox, text: TextBox): boolean {
  return (
    isLabel(box.lines) && text.lines.length > 1 && box.bottom < text.bottom && box.left > text.left
  );
}

/** Whether no texts stand side by side on a slide with equations, which are centred between short lines. */
function isOneColumn(boxes: TextBox[]): boolean {
  const hasOwnRows = (box: TextBox): boolean =>
    boxes.every((other) => other === box || other.top > box.bottom || other.bottom < box.top);
  return (
    boxes.every(hasOwnRows) &&
    boxes.some(({ lines }) => lines.some(({ text }) => text.includes(' = ')))
  );
}

/** Takes out the line that stands across the middle above all others, even those to its left. */
function takeSubtitle(boxes: TextBox[]): TextBox[] {
  const middle =
    (Math.min(...boxes.map(({ left }) => left)) + Math.max(...boxes.map(({ right }) => right))) / 2;
  const index = boxes.findIndex(
    (box) =>
      box.left < middle &&
      box.right > middle &&
      box.lines.length === 1 &&
      !isLabel(box.lines) &&
      !findMarker(box.lines[0].text) &&
      boxes.every((other) => other === box || other.top > box.bottom),
  );
  return index < 0 ? [] : boxes.splice(index, 1);
}

/**
 * A slide's text boxes in the order of reading. A box comes after those above it and to its left.
 * Where that leaves a choice, a column follows its heading, and otherwise the order in which the author made them stands,
 * but for a chart's axes, which wait.
 */
export function textBoxes(lines: Line[]): Group[] {
  const drawn = stretches(lines, followsInBox).map(toBox);
  if (drawn.length > MAX_BOXES) return drawn.map((box) => box.lines);
  const waiting = drawn
    .toSorted((a, b) => Number(a.lines[0].axis ?? false) - Number(b.lines[0].axis ?? false))
    .flatMap((box) => cutBelowColumns(box, drawn))
    .flatMap((box) => cutAroundInsets(box, drawn));
  if (isOneColumn(waiting)) return waiting.sort((a, b) => a.top - b.top).map((box) => box.lines);
  const ordered = takeSubtitle(waiting);
  const isReady = (box: TextBox): boolean => !waiting.some((other) => readsBefore(other, box));
  while (waiting.length > 0) {
    const last = ordered.at(-1);
    const headed = waiting.findIndex(
      (box) =>
        last &&
        (endsLine(box, last) || goesOnFrom(box, last)) &&
        waiting.every(
          (other) =>
            !readsBefore(other, box) || (isBulleted(box.lines[0]) && isLabelBeside(other, last)),
        ),
    );
    const next = headed < 0 ? waiting.findIndex(isReady) : headed;
    ordered.push(...waiting.splice(Math.max(0, next), 1));
  }
  return withLabelsTogether(ordered.map((box) => box.lines));
}
