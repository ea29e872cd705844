import { isMarker } from '../list-markers';
import { leftEdge, rightEdge, stretches, type Run } from './geometry';

/** Arabic and Persian digits belong to their script, but are read from the left. */
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}](?<!\p{N}|[٫٬])/u;

function lettersIn(runs: Run[]): number {
  return runs.reduce((sum, run) => sum + run.text.length, 0);
}

export function isRightToLeft(runs: Run[]): boolean {
  const backwards = runs.filter((run) => RIGHT_TO_LEFT.test(run.text));
  return backwards.length > 0 && lettersIn(backwards) > lettersIn(runs) / 3;
}

function mirrored(run: Run): Run {
  return { ...run, left: -run.right, right: -run.left };
}

/** What stands between right-to-left words, and each of those words by itself. */
function insertsOf(runs: Run[]): Run[][] {
  return stretches(runs, (run, last) => !RIGHT_TO_LEFT.test(run.text + last.text));
}

function isFormula(insert: Run[]): boolean {
  return insert.some(({ maths }) => maths);
}

/** A row's runs mirrored, so that they go from left to right in the order of reading. */
export function fromTheRight(row: Run[]): Run[] {
  const runs = row.map(mirrored).sort((a, b) => a.left - b.left);
  // Some programs store a bracket by its shape, which outside a formula is the opposite of its meaning.
  const prose = insertsOf(runs).flatMap((insert) => (isFormula(insert) ? [] : insert));
  if (!/^[^()]*\)[^()]*\(/.test(prose.map((run) => run.text).join(''))) return runs;
  const swapped = (text: string): string =>
    text.replace(/[()]/g, (bracket) => (bracket === '(' ? ')' : '('));
  return runs.map((run) => (prose.includes(run) ? { ...run, text: swapped(run.text) } : run));
}

/**
 * Cuts what stands between right-to-left words into the parts that read from the left. A formula is
 * one part with its brackets and signs, which TeX sets in the font of the text.
 */
function leftToRightParts(insert: Run[], index: number): Run[][] {
  const hasWord = ({ text }: Run): boolean => /[\p{L}\p{N}]/u.test(text);
  if (!isFormula(insert)) return stretches(insert, (run, last) => hasWord(run) && hasWord(last));
  const isBullet = (run: Run): boolean => index === 0 && run === insert[0] && isMarker(run.text);
  const isStop = (run: Run): boolean => run === insert.at(-1) && /^[.:,]$/.test(run.text);
  return stretches(insert, (run, last) => !isBullet(last) && !isStop(run));
}

/** In a right-to-left line, a stretch of Latin words or a formula still reads from the left. */
export function restoreLeftToRight(runs: Run[]): Run[] {
  return insertsOf(runs)
    .flatMap(leftToRightParts)
    .flatMap((part) => {
      const sum = leftEdge(part) + rightEdge(part);
      return part
        .map((run) => ({ ...run, left: sum - run.right, right: sum - run.left }))
        .reverse();
    });
}
