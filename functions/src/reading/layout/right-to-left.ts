import { leftEdge, rightEdge, stretches, type Run } from './geometry';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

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
  return byShape ? runs.map((run) => ({ ...run, text: swapped(run.text) })) : runs;
}

/** In a right-to-left line, a stretch of Latin words or digits still reads from the left. */
export function restoreLeftToRight(runs: Run[]): Run[] {
  const latin = (run: Run): boolean =>
    !RIGHT_TO_LEFT.test(run.text) && /[\p{L}\p{N}]/u.test(run.text);
  return stretches(runs, (run, last) => latin(run) && latin(last)).flatMap((group) => {
    const sum = leftEdge(group) + rightEdge(group);
    return group.map((run) => ({ ...run, left: sum - run.right, right: sum - run.left })).reverse();
  });
}
