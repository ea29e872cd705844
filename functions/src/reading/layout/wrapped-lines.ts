import { cleanText, type Span } from '../spans';
import { meetUnspaced } from './formulas';
import type { Line } from './geometry';

const BROKEN_WORD = /(\p{L}{1,40})[-‐]$/u;
/** A web address or a path is broken only at a hyphen of its own. */
const BROKEN_ADDRESS = /(?:\/\/|www\.|\/\S+\/)\S*$/;
/** TeX may break an address after any of its signs, even before the two slashes. */
const ADDRESS_AT_END = /(?:^|[ (])https?:(?:\/\/\S+)?$/;
const REST_OF_ADDRESS = /^(?!https?:|www\.|\S+@|.* )[\w./%&#-]*(?:[/_=?]|\.[a-z]{2})\S*$/;
/** One symbol and its value, with no word. Run into the next such line, it would be a false formula. */
const EQUATION = /^\S{1,12} = (?!.*(?:\p{L}{4}| \p{Ll}{2,}$)).*[^\s=+×−,;.-]$/u;
/** No address on a slide takes more lines. */
const MAX_ADDRESS_LINES = 6;

/** Says whether a hyphen at a line's end belongs to the word. */
export type KeepsHyphen = (head: string, tail: string) => boolean;

function halves(line: string, next: string): [string, string] | null {
  const head = /[-‐]$/.test(line) && BROKEN_WORD.exec(line)?.[1];
  const tail = head && /^\p{L}+/u.exec(next)?.[0];
  return head && tail ? [head, tail] : null;
}

/** Whether a line is justified, or ends in the hyphen that no keyboard has. */
function isTypeset(line: Line, before: Line | undefined, after: Line | undefined): boolean {
  return (
    line.text.endsWith('‐') ||
    [before, after].some((other) => other && Math.abs(other.right - line.right) < 0.12 * line.size)
  );
}

/** Judges each hyphen by how the document spells the word elsewhere, so it serves any language. */
export function learnHyphens(lines: Line[], isDeck: boolean): KeepsHyphen {
  const key = (word: string): string => cleanText(word).toLowerCase();
  const words = new Set<string>();
  const breaks: [string, string][] = [];
  let isRagged = true;
  lines.forEach((line, index) => {
    const { text } = line;
    const found: string[] = text.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu) ?? [];
    const broken = halves(text, lines[index + 1]?.text ?? '');
    if (broken) breaks.push(broken);
    if (broken) found.pop();
    if (broken && isTypeset(line, lines[index - 1], lines[index + 1])) isRagged = false;
    if (/[-‐]$/.test(lines[index - 1]?.text ?? '')) found.shift();
    for (const word of found) words.add(word);
  });
  const known = (word: string): boolean => words.has(key(word));
  const joined = breaks.filter(([head, tail]) => known(head + tail)).length;
  const kept = breaks.filter(([head, tail]) => known(`${head}-${tail}`)).length;

  // Programs for slides break words only to justify text.
  const areAllTyped = isDeck && isRagged && joined <= kept;

  return (head, tail) => {
    if (areAllTyped && known(`${head}-${tail}`)) return true;
    if (known(head + tail)) return false;
    if (known(`${head}-${tail}`) || (/^\p{Lu}/u.test(tail) && /\p{Ll}$/u.test(head))) return true;
    // Browsers and word processors break lines only at hyphens that were typed.
    if (areAllTyped || kept > joined || (joined === 0 && head.length > 3 && known(head)))
      return true;
    const bothWords = tail.length > 3 ? known(head) && known(tail) : tail.length < 3 && known(head);
    return head.length === 1 || (head.length > 2 && bothWords);
  };
}

/** An address that is longer than its box is cut at any letter. `above` are its lines so far. */
export function continuesAddress(next: string, above: Line[]): boolean {
  const isAfterSign = /^\S+$/.test(next) && /[:=?&]$/.test(above.at(-1)?.text ?? '');
  if (!isAfterSign && !REST_OF_ADDRESS.test(next)) return false;
  const start = above.findLastIndex(({ text }) => ADDRESS_AT_END.test(text.slice(-300)));
  const isUnbroken = above
    .slice(start)
    .every(({ text, endsInSpace }, index) => !endsInSpace && (index === 0 || !text.includes(' ')));
  return start >= 0 && isUnbroken;
}

/** The spans of lines that were only wrapped, as one stretch of text. */
export function unwrap(lines: Line[], keepsHyphen: KeepsHyphen): Span[] {
  return lines.flatMap((line, index) => {
    const next = lines[index + 1]?.text;
    if (next === undefined) return line.spans;
    if (lines[index + 1]?.afterBreak) return [...line.spans, { text: '\n' }];
    // A line break would not last in a table's cell.
    if ([line.text, next].every((text) => EQUATION.test(text.slice(0, 200))))
      return [...line.spans, { text: '; ' }];
    const broken = halves(line.text, next);
    if (broken && !BROKEN_ADDRESS.test(line.text.slice(-200)) && !keepsHyphen(...broken)) {
      return line.spans.map((span) =>
        span === line.spans.at(-1) ? { ...span, text: span.text.slice(0, -1) } : span,
      );
    }
    const end = line.text.slice(-80);
    // An address may also end in a slash, with a new sentence after it.
    const closedUp =
      /[\p{L}\p{N}][-‐–—\u00ad]$/u.test(end) ||
      (/\/\/\S*[/_=]$/.test(end) && !/^\p{L}+,? \p{L}/u.test(next));
    return closedUp ||
      continuesAddress(next, lines.slice(Math.max(0, index + 1 - MAX_ADDRESS_LINES), index + 1)) ||
      /^—\S/.test(next) ||
      meetUnspaced(line.text, next)
      ? line.spans
      : [...line.spans, { text: ' ' }];
  });
}
