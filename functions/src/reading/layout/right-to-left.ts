import { isMarker } from '../list-markers';
import { leftEdge, rightEdge, stretches, type Run } from './geometry';

/** Arabic and Persian digits belong to their script, but are read from the left. */
const RIGHT_TO_LEFT = /(?!\p{N}|[٫٬])[\p{sc=Arabic}\p{sc=Hebrew}]/u;

function lettersIn(runs: Run[]): number {
  return runs.reduce((sum, run) => sum + run.text.length, 0);
}

export function isRightToLeft(runs: Run[]): boolean {
  return lettersIn(runs.filter((run) => RIGHT_TO_LEFT.test(run.text))) > lettersIn(runs) / 3;
}

function mirrored(run: Run): Run {
  return { ...run, left: -run.right, right: -run.left };
}

/** A row's runs mirrored, so that they go from left to right in the order of reading. */
export function fromTheRight(row: Run[]): Run[] {
  const runs = row.map(mirrored).sort((a, b) => a.left - b.left);
  // Some programs store a bracket by its shape, which here is the opposite of its meaning.
  const byShape = /^[^()]*\)[^()]*\(/.test(runs.map((run) => run.text).join(''));
  const swapped = (text: string): string =>
    text.replace(/[()]/g, (bracket) => (bracket === '(' ? ')' : '('));
  // A formula's brackets only seem to be in that order, since it is read from the left.
  const hasFormula = runs.some(({ maths }) => maths);
  return byShape && !hasFormula ? runs.map((run) => ({ ...run, text: swapped(run.text) })) : runs;
}

/**
 * Cuts what stands between right-to-left words into the parts that read from the left. A formula is
 * one part with its brackets and signs, which TeX sets in the font of the text.
 */
function leftToRightParts(insert: Run[], index: number): Run[][] {
  const hasWord = ({ text }: Run): boolean => /[\p{L}\p{N}]/u.test(text);
  if (!insert.some(({ maths }) => maths))
    return stretches(insert, (run, last) => hasWord(run) && hasWord(last));
  const isBullet = (run: Run): boolean => index === 0 && run === insert[0] && isMarker(run.text);
  const isStop = (run: Run): boolean => run === insert.at(-1) && /^[.:,]$/.test(run.text);
  return stretches(insert, (run, last) => !isBullet(last) && !isStop(run));
}

/** In a right-to-left line, a stretch of Latin words or a formula still reads from the left. */
export function restoreLeftToRight(runs: Run[]): Run[] {
  return stretches(runs, (run, last) => !RIGHT_TO_LEFT.test(run.text + last.text))
    .flatMap(leftToRightParts)
    .flatMap((part) => {
      const sum = leftEdge(part) + rightEdge(part);
      return part
        .map((run) => ({ ...run, left: sum - run.right, right: sum - run.left }))
        .reverse();
    });
}
