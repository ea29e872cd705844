import type { Line } from '../../geometry';
import { isNextLine } from '../../next-line';
import { areCentred } from './line-measures';

/** In ems: no paragraph's lines differ so much in where they start. */
const MIN_INDENT = 3.5;
const RELATION = /\S ?[=≤≥⩽⩾≠≈≡⇔] ?\S|\S [<>] \S/;
const SIGN = /[=+×−/(]/;
/** Three words in a row, which a formula seldom has. */
const PROSE = /\p{L}{2,},? \p{L}{2,},? \p{L}{3}/u;

const NAMED_VALUE =
  /^(?:[^\s=,.:]+ ){1,3}= (?!.* (?:and|or)$)(?:[^\s=,]+ ){0,2}[^\s=,]*[\p{L}\p{N})|]$/u;

function isDisplayed(formula: Line, text: Line): boolean {
  const isFormula = RELATION.test(formula.text) && !PROSE.test(formula.text);
  const isText = PROSE.test(text.text) || !RELATION.test(text.text);
  return isFormula && isText && formula.left - text.left > MIN_INDENT * text.size;
}

/** Whether one of two lines is an equation that is set off from the sentence in the other. */
export function isSetOff(line: Line, last: Line): boolean {
  const isOneFormula = SIGN.test(last.text.at(-1) ?? '') || SIGN.test(line.text[0] ?? '');
  if (isOneFormula || (areCentred(last, line) && !PROSE.test(line.text))) return false;
  return isDisplayed(line, last) || (isDisplayed(last, line) && !last.endsInSpace);
}

/** Whether two lines each give a name its value, or open with labels as like as "Hard rocks:" and "Soft rocks:". */
export function areTwoEntries(line: Line, last: Line): boolean {
  const [own, other] = [line, last].map(({ text }) => /^\S+ (\p{L}+): /u.exec(text)?.[1]);
  const areValues = NAMED_VALUE.test(line.text) && NAMED_VALUE.test(last.text);
  return (
    (own !== undefined && own === other) ||
    (areValues && !line.code && Math.abs(line.left - last.left) < 1)
  );
}

/** Whether a line adds more terms to the sum above it. */
export function goesOnSum(line: Line, last: Line): boolean {
  const isSum = / [+−-] /.test(last.text) && !PROSE.test(last.text) && !last.text.startsWith('+');
  return (
    isSum && /^\+ ?\S/.test(line.text) && !/\p{L}{4}/u.test(line.text) && isNextLine(line, last)
  );
}
