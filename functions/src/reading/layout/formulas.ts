import { UNREAD_FORMULA } from '@core/materials/document';
import { scripted, type Span } from '../spans';
import { commonest, leftEdge, rightEdge, stretches, type Run } from './geometry';
import { LARGE_OPERATOR } from './large-operators';

// Distances are in ems.
export const WORD_GAP = 0.14;
/** Between a function's name and its argument, as in "log n". */
const THIN_GAP = 0.07;
/** Keynote and Word may lower an index by less than a twelfth. */
const MIN_INDEX_DROP = 0.04;
const MAX_STACK_RUNS = 40;
/** Tall brackets and sums have a size and a baseline of their own. */
const HAS_BASELINE = /[\p{L}\p{N}=∂∇]/u;
const PROSE = /\p{Ll}{3} \p{L}{2}/u;
const BULLET = /^[•▶►▪■●]$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uff60]/u;

/** Whether two pieces of text meet without a space even across a line end, as Chinese does. */
export function meetUnspaced(before: string, after: string): boolean {
  return UNSPACED.test(before.slice(-1)) && UNSPACED.test(after.charAt(0));
}

/** Whether a run is words on the next line, however near to the end of a short line they start. */
export function isLineBelow(run: Run, before: Run): boolean {
  const drop = (run.y - before.y) / Math.max(run.size, before.size);
  if (drop > 0.8 && BULLET.test(run.text) && /\p{L}{2}:?$/u.test(before.text)) return true;
  if (drop <= 1.1 || before.maths || run.maths) return false;
  const isText = before.size > 0.85 * run.size && (run.text === '•' || PROSE.test(run.text));
  return isText || (PROSE.test(before.text) && /\S \p{L}{2}/u.test(run.text));
}

/** A single letter may have a power that is longer than all the rest of its line. */
function withoutScriptsOf(base: Run | undefined, runs: Run[]): Run[] {
  if (!base || base.text.length > 2 || !/^[\p{L}\p{N}]$/u.test(base.text)) return runs;
  const isScript = ({ size, y, text }: Run): boolean =>
    size < 0.9 * base.size &&
    size > 0.45 * base.size &&
    y < base.y - 0.08 * base.size &&
    !/\p{L}{4}/u.test(text);
  return runs.filter((run) => !isScript(run));
}

/** A sum's limits are written into its run, but the run still hangs below the line. */
function baselineWeight({ text }: Run): number {
  return HAS_BASELINE.test(text) && !LARGE_OPERATOR.test(text.charAt(0)) ? text.length : 0.01;
}

/** The size and baseline of a line's main text. */
export function mainLine(runs: Run[]): { size: number; y: number } {
  const [first] = runs;
  if (first && runs.every((run) => run.size === first.size && run.y === first.y))
    return { size: first.size, y: first.y };
  const size = commonest(
    withoutScriptsOf(first, runs),
    (run) => run.size,
    (run) => baselineWeight(run) * run.size ** 6,
  );
  const main = runs.filter((run) => run.size >= 0.9 * size);

  return {
    size,
    y: commonest(main, (run) => run.y, baselineWeight),
  };
}

function spaceBetween(before: Run, run: Run, gap: number): string {
  if (gap < 0.5 && meetUnspaced(before.text, run.text)) return '';
  if (before.mono && run.mono && gap >= WORD_GAP) {
    const pitch = (run.right - run.left) / run.text.length / run.size;
    return ' '.repeat(Math.min(40, Math.round(gap / pitch) || 1));
  }
  // The gap inside a bracket, or after a formula's last letter, is no space.
  if (gap < 0.4 && !run.mono && /^[([]$/.test(before.text)) return '';
  const closes = !run.mono && /^[),.](?: |$)/.test(run.text);
  if (closes && before.maths && !run.maths && gap < 0.6) return '';
  if (run.spaced) return ' ';
  if (closes && gap < 0.4) return '';
  // Numbers on different levels must never run together into another number.
  if (Math.abs(run.y - before.y) > run.size / 2 && /\d$/.test(before.text) && /^\d/.test(run.text))
    return ' ';
  const isWords = PROSE.test(run.text) || (gap < -1 && /^\p{L}{4}/u.test(run.text));
  if (Math.abs(run.y - before.y) > run.size / 3 && isWords) return ' ';
  if (/(log|ln|sin|cos|tan|mod|lim)$/.test(before.text) && /^\p{L}$/u.test(run.text))
    return gap >= THIN_GAP ? ' ' : '';
  // A slanted letter leans away from the bracket after it.
  const leans = /(^|\P{L})\p{L}$/u.test(before.text.slice(-2)) && /^[()]/.test(run.text);
  return gap >= (leans ? 0.2 : WORD_GAP) ? ' ' : '';
}

/** The runs that are powers or indices on a line of the given size and baseline, if any is small enough. */
function findScripts(runs: Run[], size: number, y: number): Map<Run, Span['script']> | undefined {
  if (runs.every((run) => run.size >= 0.9 * size)) return undefined;
  function placeOf(run: Run): Span['script'] {
    if (run.size >= 0.9 * size) return undefined;
    const isBullet = run === runs[0] && !/[\p{L}\p{N}*∗†]/u.test(run.text);
    // Prose may be set smaller than the formulas in it.
    const isProse = PROSE.test(run.text) || (run === runs[0] && /^\(?\p{L}{4}/u.test(run.text));
    if (isBullet || isProse) return undefined;
    return run.y < y - 0.2 * size ? 'super' : run.y > y + MIN_INDEX_DROP * size ? 'sub' : undefined;
  }

  const scripts = new Map<Run, Span['script']>();
  let outer: Run | undefined;
  for (const run of runs) {
    // The index of a power may be as low as the line itself.
    const isNested =
      outer && run.size < 0.9 * outer.size && Math.abs(run.y - outer.y) < 0.5 * outer.size;
    const script = outer && isNested ? scripts.get(outer) : placeOf(run);
    if (script) scripts.set(run, script);
    if (!isNested) outer = script && run;
  }
  return scripts;
}

/** A line's runs as text, with what stands above or below the baseline as powers and indices. */
export function writeRuns(runs: Run[], depth = 0): Span[] {
  const { size, y } = mainLine(runs);
  const scripts = depth > 2 ? undefined : findScripts(runs, size, y);
  const scriptOf = (run: Run): Span['script'] => scripts?.get(run);

  const spans: Span[] = [];
  let edge = -Infinity;
  let before: Run | undefined;
  for (const group of stretches(
    runs,
    (run, last) => scriptOf(run) !== undefined && scriptOf(run) === scriptOf(last),
  )) {
    const [run] = group;
    const script = scriptOf(run);
    const gap = (run.left - edge) / size;
    const written = script ? scripted(textOf(group, depth + 1), script) : run.text;
    // An index with nothing before it is what is left of a formula that came apart.
    const isStray = script === 'sub' && !before && depth === 0 && written.startsWith('_');
    const text = isStray ? UNREAD_FORMULA : written;
    const space = !before ? '' : script ? (gap > 0.25 ? ' ' : '') : spaceBetween(before, run, gap);
    // "x^a" and a following "b" would read as "x^ab".
    const runsOn =
      !script &&
      /^[_^][^(]/.test(spans.at(-1)?.text ?? '') &&
      /^[\p{L}\p{N}]/u.test(text) &&
      before &&
      scriptOf(before);
    const { bold, italic, mono, colour, highlight, underline } = run;
    if (space || runsOn) spans.push({ text: space || ' ' });
    spans.push({ text, bold, italic, mono, colour, highlight, underline });
    edge = Math.max(edge, rightEdge(group));
    before = group.at(-1);
  }
  return spans;
}

export function textOf(runs: Run[], depth = 0): string {
  return writeRuns(runs, depth)
    .map((span) => span.text)
    .join('');
}

function leadingRuns(runs: Run[], belongs: (run: Run, previous: Run) => boolean): Run[] {
  const end = runs.findIndex((run, index) => index > 0 && !belongs(run, runs[index - 1] ?? run));
  return end < 0 ? runs : runs.slice(0, end);
}

/** `done` ends with the upper row and `rest` starts with the lower, if this is a stack. */
function stackAt(done: Run[], rest: Run[]): { run: Run; above: number; below: number } | null {
  const [top, bottom] = [done.at(-1), rest[0]];
  if (!top || !bottom) return null;
  const size = Math.max(top.size, bottom.size);
  const touching = (a: Run, b: Run): boolean => b.left - a.right < 0.5 * size && b.right > a.left;
  const above = leadingRuns(
    done.slice(-MAX_STACK_RUNS).reverse(),
    (run, next) =>
      run.y < bottom.y - 0.75 * size && touching(run, next) && run.y < top.y + 0.5 * size,
  ).reverse();
  const topY = mainLine(above).y;
  const below = leadingRuns(
    rest,
    (run, previous) =>
      touching(previous, run) &&
      run.y > bottom.y - (run.size < 0.9 * bottom.size ? 0.5 : 0.2) * size &&
      run.size < 1.1 * size,
  );
  const both = [...above, ...below];
  const [left, right] = [leftEdge(both), rightEdge(both)];
  const offCentre =
    Math.abs(leftEdge(above) + rightEdge(above) - leftEdge(below) - rightEdge(below)) / 2;
  if (offCentre > 0.2 * size) return null;

  // Centred lines are a stack only where text goes on beside them, at a height between the two.
  const [before, after] = [done.at(-above.length - 1), rest[below.length]];
  const between = (run: Run | undefined): run is Run =>
    run !== undefined && run.y > topY + 0.2 * size && run.y < bottom.y - 0.2 * size;
  const near = (gap: number): boolean => gap > -0.3 * size && gap < 0.8 * size;
  const beside =
    between(before) && near(left - before.right)
      ? before
      : between(after) && near(after.left - right)
        ? after
        : null;
  // A power above an index is small and hugs its base, where a stack stands a little apart.
  const hugs =
    before && Math.abs(left - before.right) < 0.11 * size && !/[=+−(]$/.test(before.text);
  if (!beside || (hugs && size < 0.9 * beside.size)) return null;
  // Words are never given up for a mark: a label may stand beside two lines of a list or a table.
  if (both.some(({ text, maths }) => !maths && /\p{L}{5}/u.test(text))) return null;
  const room = WORD_GAP * beside.size;
  const run = {
    ...beside,
    text: UNREAD_FORMULA,
    left: Math.max(left, before === beside ? before.right : left) + room,
    right: right - room / 4,
    mono: false,
  };
  return { run, above: above.length, below: below.length };
}

/** Rows stacked within a line with no bar between them are no fraction, and are marked unread. */
export function withStacksUnread(runs: Run[]): Run[] {
  const done: Run[] = [];
  for (let index = 0; index < runs.length; index += 1) {
    const [last, run] = [done.at(-1), runs[index]];
    if (!run) break;
    const drop = last ? (run.y - last.y) / Math.max(run.size, last.size) : 0;
    const stacked =
      last && drop > 0.6 && drop < 2.2 && run.left < last.right && run.text.length < 30;
    const stack = stacked ? stackAt(done, runs.slice(index, index + MAX_STACK_RUNS)) : null;
    if (stack) {
      done.splice(-stack.above, stack.above, stack.run);
      index += stack.below - 1;
    } else {
      done.push(run);
    }
  }
  return done;
}
