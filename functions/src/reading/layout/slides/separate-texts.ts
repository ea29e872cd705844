import { leftEdge, rightEdge, type Line } from '../geometry';

/** Texts that stand further apart on a slide are separate labels or the headings of columns. */
const MAX_GAP_IN_LINE_EMS = 3;
/** Up to four words, with no sign of a formula and no punctuation that leads on. */
const LABEL = /^(?=.*\p{L}{2})(?:[^\s=<>≤≥→⇒+]+ ?){1,4}(?<![,:;–-])$/u;

/** Whether texts that stand side by side on a slide are separate, and not one line with wide spaces in it. */
export function areSeparateTexts(row: Line[][]): boolean {
  const lines = row.flat();
  const size = lines[0]?.size ?? 0;
  const gaps = row.slice(1).map((cell, index) => leftEdge(cell) - rightEdge(row[index] ?? []));
  if (gaps.some((gap) => gap > MAX_GAP_IN_LINE_EMS * size)) return true;
  const isLevel = lines.every(({ y }) => Math.abs(y - (lines[0]?.y ?? 0)) < 0.1);
  const isJustified =
    gaps.length > 1 &&
    Math.max(...gaps) - Math.min(...gaps) < 0.1 * size &&
    lines.some(({ text }) => /^\p{Ll}/u.test(text));
  const hasTypedSpaces = row.slice(0, -1).some((cell) => cell.at(-1)?.endsInSpace);
  if (isLevel && (isJustified || hasTypedSpaces)) return false;
  const goesOn =
    isLevel &&
    /^\p{Lu}/u.test(lines[0]?.text ?? '') &&
    lines.some(({ text }) => /^(?:[–—-] )?[\p{Ll}(]/u.test(text));
  return !goesOn && lines.every(({ text }) => text.length < 40 && LABEL.test(text));
}
