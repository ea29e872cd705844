import { joinLines, stretches, type Line, type PageLayout } from '../geometry';

const MIN_TICKS = 4;
const TICK = /^[-−–]?[$€£]?\d[\d.,]*[%kKM]?$/;

function isNextTick(line: Line, last: Line): boolean {
  const isBeside = Math.abs(line.y - last.y) < 0.1 * line.size && line.left > last.right;
  return isBeside && TICK.test(line.text) && TICK.test(last.text);
}

/** Makes one line of the numbers along a chart's foot, or a legend above some would part them from the rest. */
export function withAxesJoined(lines: Line[]): Line[] {
  return stretches(lines, isNextTick).flatMap((ticks) =>
    ticks.length < MIN_TICKS ? ticks : { ...joinLines(ticks), axis: true },
  );
}

export function hasChart({ lines }: PageLayout): boolean {
  return lines.filter(({ text }) => TICK.test(text)).length > MIN_TICKS;
}
