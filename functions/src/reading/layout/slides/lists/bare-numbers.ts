import { dropStart } from '../../../spans';
import { stretches, type Line } from '../../geometry';

const SAME_EDGE_POINTS = 1.5;
const NUMBER_BEFORE_WORD = /^\d[ .](?=\p{Lu}\p{Ll}*[ :]\S)/u;

function numberOf({ text, spans }: Line): number {
  return spans[0]?.mono ? NaN : Number(NUMBER_BEFORE_WORD.exec(text)?.[0]);
}

function asItem(line: Line): Line {
  const label = `${numberOf(line)}. `;
  return {
    ...line,
    text: label + line.text.slice(2),
    spans: [{ text: label }, ...dropStart(line.spans, 2)],
  };
}

/** Some designs number a list with no stop, or with no space after it. Its numbers count up from one, at one edge. */
export function withBareNumbersAsLabels(lines: Line[]): Line[] {
  const lists = stretches(
    lines.filter(numberOf),
    (line, last) =>
      numberOf(line) === numberOf(last) + 1 && Math.abs(line.left - last.left) < SAME_EDGE_POINTS,
  );
  const items = new Set(lists.filter((list) => list.length > 1 && numberOf(list[0]) === 1).flat());
  return lines.map((line) => (items.has(line) ? asItem(line) : line));
}
