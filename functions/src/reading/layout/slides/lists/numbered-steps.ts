import { joinLines, stretches, type Line } from '../../geometry';

const NUMBER = /^\d{1,2}[.)]$/;
const NUMBERED_STEP = /^\d{1,2}[.)] /;

function isBeside(line: Line, last: Line): boolean {
  return Math.abs(line.y - last.y) < 0.2 * line.size && line.left > last.right;
}

/** An algorithm's inner steps are indented far from their numbers, but are no table's rows. */
export function withStepsAtTheirNumbers(lines: Line[]): Line[] {
  const steps = lines.filter(({ text }) => NUMBERED_STEP.test(text));
  return stretches(lines, isBeside).flatMap((row) => {
    const [number] = row;
    const isStep =
      row.length === 2 &&
      NUMBER.test(number.text) &&
      steps.some(({ left }) => Math.abs(left - number.left) < number.size);
    return isStep ? joinLines(row) : row;
  });
}
