import { joinLines, stretches, type Line, type PageLayout } from '../geometry';

const MIN_TICKS = 4;
const TICK = /^[-−–]?[$€£]?\d[\d.,]*[%kKM]?$/;

function isBeside(line: Line, last: Line): boolean {
  return Math.abs(line.y - last.y) < 0.1 * line.size && line.left > last.right;
}

/** The numbers up a chart's side are flush right, and at even steps. */
function isAbove(line: Line, last: Line, soFar: Line[]): boolean {
  const step = last.y - line.y;
  const before = soFar.at(-2);
  const isEven = !before || Math.abs(before.y - last.y - step) < 0.2 * line.size;
  return step > 0 && isEven && Math.abs(line.right - last.right) < 0.6 * line.size;
}

function withTicksJoined(lines: Line[], follows: typeof isAbove): Line[] {
  const isNextTick = (line: Line, last: Line, soFar: Line[]): boolean =>
    TICK.test(line.text) && TICK.test(last.text) && follows(line, last, soFar);
  return stretches(lines, isNextTick).flatMap((ticks) =>
    ticks.length < MIN_TICKS ? ticks : { ...joinLines(ticks), y: ticks[0].y, axis: true },
  );
}

/** Makes one line of the numbers along each axis of a chart, or other texts would come between them. */
export function withAxesJoined(lines: Line[]): Line[] {
  return withTicksJoined(withTicksJoined(lines, isBeside), isAbove);
}

export function hasChart({ lines }: PageLayout): boolean {
  return lines.filter(({ text }) => TICK.test(text)).length > MIN_TICKS;
}
