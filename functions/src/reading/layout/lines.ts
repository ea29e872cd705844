import { findMarker } from '../list-markers';
import { grouped, rawText, type Span } from '../spans';
import { commonest, leftEdge, rightEdge, stretches, type Line, type Run } from './geometry';

// Distances are in ems.
const WORD_GAP = 0.14;
const CELL_GAP = 0.85;
const MAX_LABEL_GAP = 4;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uff60]/u;
/** Older TeX fonts draw an accent and its letter as two characters. */
const ACCENTS: Record<string, string> = {
  '´': '\u0301',
  '¨': '\u0308',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¸': '\u0327',
  ˇ: '\u030c',
};

/** Whether two pieces of text meet without a space even across a line end, as Chinese does. */
export function meetUnspaced(before: string, after: string): boolean {
  return UNSPACED.test(before.slice(-1)) && UNSPACED.test(after.charAt(0));
}

function lettersIn(runs: Run[]): number {
  return runs.reduce((sum, run) => sum + run.text.length, 0);
}

function isRightToLeft(runs: Run[]): boolean {
  return lettersIn(runs.filter((run) => RIGHT_TO_LEFT.test(run.text))) > lettersIn(runs) / 3;
}

function mirrored(run: Run): Run {
  return { ...run, left: -run.right, right: -run.left };
}

function sameBaseline(run: Run, last: Run, soFar: Run[]): boolean {
  const size = Math.max(run.size, last.size);
  const shift = Math.abs(run.y - last.y);
  if (shift < 0.3 * size) return true;
  // Scripts and fractions leave the baseline, but never go back to the line's start.
  const first = soFar[0] ?? last;
  const near = run.left - last.right < CELL_GAP * size;
  if (run.left < first.left + 0.3 * size || !near) return false;
  if (run.left > last.right - 0.3 * size) return shift < 1.5 * size;
  const anchor = soFar.findLast((other) => other.right <= run.left + 0.3 * size);
  return (
    anchor !== undefined && last.y < anchor.y - 0.2 * size && Math.abs(run.y - anchor.y) < size
  );
}

function pieces(row: Run[]): [Run, ...Run[]][] {
  return stretches(row, (run, last, soFar) => {
    const size = Math.max(run.size, last.size);
    if (run.right < leftEdge(soFar) + 0.1 * size) return false;
    const gap = (run.left - rightEdge(soFar)) / size;
    if (gap < CELL_GAP || (run.mono && last.mono && soFar[0]?.mono)) return true;
    return (
      soFar.length === 1 &&
      gap < MAX_LABEL_GAP &&
      findMarker(`${last.text} `)?.length === last.text.length + 1
    );
  });
}

function spaceBetween(before: Run, run: Run, edge: number, size: number): string {
  const gap = run.left - edge;
  if (gap < WORD_GAP * size || (gap < size / 2 && meetUnspaced(before.text, run.text))) return '';
  const pitch = (run.right - run.left) / run.text.length;
  return ' '.repeat(before.mono && run.mono ? Math.min(40, Math.round(gap / pitch) || 1) : 1);
}

function spansOf(runs: Run[], size: number): Span[] {
  const spans: Span[] = [];
  let edge = -Infinity;
  runs.forEach((run, index) => {
    const before = runs[index - 1];
    const space = before ? spaceBetween(before, run, edge, size) : '';
    if (space) spans.push({ text: space });
    spans.push({ text: run.text, bold: run.bold, mono: run.mono });
    edge = Math.max(edge, run.right);
  });
  return spans;
}

function isFraction(above: Run[], below: Run[], before: Run[] | undefined, size: number): boolean {
  const centre = (runs: Run[]): number => (leftEdge(runs) + rightEdge(runs)) / 2;
  // A power above an index hugs its base. A fraction stands a little apart.
  const apart = !before || leftEdge([...above, ...below]) - rightEdge(before) > 0.1 * size;
  return apart && Math.abs(centre(above) - centre(below)) < 0.12 * size;
}

/** Writes what stands above or below the baseline as powers, indices and fractions. */
function withScripts(runs: Run[], y: number, size: number): Span[] {
  const side = (run: Run): number => (run.y < y - 0.2 * size ? -1 : run.y > y + 0.1 * size ? 1 : 0);
  const groups = stretches(runs, (run, last) => side(run) === side(last));
  const spans: Span[] = [];
  for (let index = 0; index < groups.length; index += 1) {
    const [before, group, after] = [groups[index - 1], groups[index], groups[index + 1]];
    if (!group) break;
    const inner = spansOf(group, size);
    const gap = before ? leftEdge(group) - rightEdge(groups.slice(0, index).slice(-2).flat()) : 0;
    const space = gap >= WORD_GAP * size ? [{ text: ' ' }] : [];
    const small = group.every((run) => run.size < 0.9 * size);
    if (
      side(group[0]) < 0 &&
      after &&
      side(after[0]) > 0 &&
      isFraction(group, after, before, size)
    ) {
      const text = `${grouped(rawText(inner))}/${grouped(rawText(spansOf(after, size)))}`;
      spans.push({ text: before ? ` ${text}` : text });
      index += 1;
    } else if (side(group[0]) !== 0 && small && !(index === 0 && findMarker(`${group[0].text} `))) {
      const script = side(group[0]) < 0 ? 'super' : 'sub';
      const text = rawText([{ text: rawText(inner), script }]);
      spans.push(...(gap > 0.25 * size ? space : []), { text, mono: group[0].mono });
    } else {
      spans.push(...space, ...inner);
    }
  }
  return spans;
}

function composeAccents(spans: Span[]): Span[] {
  let pending = '';
  return spans.map((span) => {
    const text = (pending + span.text).replace(
      /([´¨ˆ˜¸ˇ])(\p{Script=Latin})/gu,
      (_, accent: string, letter: string) => letter.replace('ı', 'i') + ACCENTS[accent],
    );
    pending = span !== spans.at(-1) && text.slice(-1) in ACCENTS ? text.slice(-1) : '';
    return { ...span, text: pending ? text.slice(0, -1) : text };
  });
}

/** In a right-to-left line, a stretch of Latin words or digits still reads from the left. */
function restoreLeftToRight(runs: Run[]): Run[] {
  const latin = (run: Run): boolean =>
    !RIGHT_TO_LEFT.test(run.text) && /[\p{L}\p{N}]/u.test(run.text);
  return stretches(runs, (run, last) => latin(run) && latin(last)).flatMap((group) => {
    const sum = leftEdge(group) + rightEdge(group);
    return group.map((run) => ({ ...run, left: sum - run.right, right: sum - run.left })).reverse();
  });
}

function toLine(runs: Run[]): Line {
  const largest = commonest(
    runs,
    (run) => run.size,
    (run) => run.text.length * run.size ** 3,
  );
  const main = runs.filter((run) => run.size >= 0.9 * largest);
  const y = commonest(
    main,
    (run) => run.y,
    (run) => run.text.length + (run.text.includes('=') ? 20 : 0),
  );
  const spans = composeAccents(withScripts(runs, y, largest));
  const text = spans.map((span) => span.text).join('');
  return { left: leftEdge(runs), right: rightEdge(runs), y, size: largest, spans, text };
}

/** Some programs make bold type by drawing the same text again, slightly shifted. */
function withoutOverprint(runs: Run[]): Run[] {
  const repeats = (run: Run, last: Run): boolean =>
    run.text === last.text &&
    Math.abs(run.left - last.left) < 0.1 * run.size &&
    Math.abs(run.y - last.y) < 0.1 * run.size;
  return stretches(runs, repeats).map((same) =>
    same.length > 1 ? { ...same[0], bold: true } : same[0],
  );
}

/**
 * Gathers runs into lines, cut at gaps as wide as those between table cells. A right-to-left
 * page is mirrored, so that every later step can think from left to right.
 */
export function buildLines(drawn: Run[]): Line[] {
  const runs = withoutOverprint(drawn);
  const mirrorPage = isRightToLeft(runs);
  return stretches(runs, sameBaseline).flatMap((row) => {
    const backwards = isRightToLeft(row);
    const lines = backwards
      ? pieces(row.map(mirrored).sort((a, b) => a.left - b.left))
          .map(restoreLeftToRight)
          .map(toLine)
      : pieces(row).map(toLine);
    if (backwards === mirrorPage) return lines;
    return lines.map((line) => ({ ...line, left: -line.right, right: -line.left }));
  });
}
