import { findMarker } from '../../../list-markers';
import { allAre, dropStart } from '../../../spans';
import { stretches, type Line } from '../../geometry';
import { isCode, type Typography } from '../../paragraphs';

/** How lines of a program end or start, also where they are not set in a typewriter's type. */
export const PROGRAM_LINE = new RegExp(
  [
    /[)\]+];(?:\s*\/[/*].*)?$|^[^{]*\{(?:\s*\/[/*].*)?$|^\}|^\{ ?(?:try|\/[/*])|^#(?:include|define)|^\/[/*]|^>>> |^\$ [a-z.]/,
    /^(?:import [\w.]+(?: as \w+)?$|from [\w.]+ import |def \w+\(|(?:for|while|if|elif) .*[)\]]:$|(?:while|if|elif) \S+ (?:[=!<>]=?|in) \S+:$)/,
    /^(?:[\w.,[\] ]+[-+]?= ?)?\[?(?:[a-z_]\w+(?:\.\w+)+[([]|print ?\(["'‘“]|print\()/,
    /^(?:int|float|double|char|bool(?:ean)?|var|let|const|return|import)\b.*;$|^[\w.[\]]+ ?[-+:]?= ?\S.*;$/,
    // Shell commands with an option or a file, a Makefile's rules, and pseudocode.
    /^\$?(?:gcc|g\+\+|cc|clang|javac?|python3?|git|pip|npm|sudo|rm) (?:\S+ )?(?:--?[a-zA-Z]|\w+\.[a-z]+\b)/,
    /^[a-z][\w.]* ?:(?: \w+\.(?:[cho]|cc|cpp))+$/,
    /^(?:function|procedure) [\w-]{2,}\(|^(?:for|while) .*[)\]\d] do$/,
    /^(?:else:?|end ?(?:if|for|while|function|procedure))$|^(?:else )?if .*[=<>≤≥≠∈].* then$/,
    // R's assignments and pipes.
    /^[\w.$]+ ?<- ?[\w"(]|^(?:\S+ ){1,6}(?:%>%|\|>)$|^(?:library|ggplot|install\.packages)\(/,
    // JSON's fields, C's types and Java's annotations.
    /^"[\w-]+": ?["\d[{].*,$|^typedef \w|^@[A-Z]\w+$/,
    // Haskell's types.
    /^[a-z]\w* ?:: \S/,
    /^## \S|^[\w.]+(?:\[.*\])? = [\w.]+\w{3}\(.*\)$/,
    /\w;\s+\/\/|^<[/!?]?[a-zA-Z].*>$|^<\?php|^\?>$/,
    /^(?:SELECT|INSERT INTO|DELETE FROM|(?:CREATE|ALTER|DROP) TABLE|FROM|WHERE|(?:GROUP|ORDER) BY) .*[a-z*]/,
    /^(?:\S+ ?: )?SELECT [A-Z*]/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
);
/** Prose may end like this too, so it counts only beside a sure line of a program. */
const LIKELY_PROGRAM_LINE =
  /[;{}]$|[A-Z)],$|^[a-z][\w.]+\(.*[,+]$|^['"]\w+['"]: |^return(?: \S+$|.*\)$)|^[\w.[\]]+ (?:←|:=) |^[a-z]\w*:(?: \w+){1,4}$|^(?:if|while|for) \S+ (?:[=!<>]=?|[≤≥≠∈←]) |^[\w.[\]]+ = \S+$|^[\w-]{3,}\(.*\)$/;
const QUERY_CLAUSE = /^\(? ?(?:SELECT|FROM|WHERE|(?:GROUP|ORDER) BY|HAVING|AND|OR) \S/;
const COMMENT = /#|\/[/*]|--|%/;
const LINE_NUMBER = /^\d{1,3}:?\s+/;

/** A listing's lines may be numbered in its margin, in another type. */
function withoutLineNumber(line: Line): Line {
  const number = LINE_NUMBER.exec(line.text)?.[0];
  if (!number || line.cells || line.spans[0]?.mono) return line;
  const spans = dropStart(line.spans, number.length);
  if (!allAre(spans, 'mono')) return line;
  const text = line.text.slice(number.length);
  return { ...line, spans, text, left: line.right - 0.6 * line.size * text.length };
}

function isProse(line: Line): boolean {
  return Boolean(line.cells ?? findMarker(line.text));
}

/** Six plain words in a row or five before a colon, outside a comment or a string, explain the commands around them. */
function isExplanation({ text, spans }: Line): boolean {
  if (/^(?:(?:if|elif|else|for|while|with|return) |\{)/.test(text)) return false;
  return (
    /^[^#/"'=]*(?:\p{L}+ ){4}\p{L}+(?: \p{L}|:$)/u.test(text) &&
    !spans[0]?.mono &&
    !PROGRAM_LINE.test(text)
  );
}

/** Whether a line beside a program's statements has the signs of one, as a function's head has. */
function isCodeLike(line: Line | undefined, neighbour: Line | undefined): boolean {
  if (!line || !neighbour || findMarker(line.text) || isExplanation(line)) return false;
  const isNear = Math.abs(line.y - neighbour.y) < 2.5 * line.size;
  const hasSigns = /\w ?\(.*\)[^.]*$|[{}=→←]|^#|\/\//.test(line.text) && !/[.?:]$/.test(line.text);
  return isNear && hasSigns && Math.abs(line.size / neighbour.size - 1) < 0.05;
}

/** A few words that end a listing's box, in its type and right under it, are its last line or its output. */
function isLastLine(lines: Line[], index: number): boolean {
  const [above, line] = [lines[index - 1], lines[index]];
  if (!above || !line || index < lines.length - 1 || isProse(line)) return false;
  const isAligned = /^end\w*;?$|^\)/i.test(line.text) || Math.abs(line.left - above.left) < 1;
  const isUnder = isAligned && line.y - above.y < 1.6 * line.size;
  return isUnder && line.size === above.size && /^\P{Lu}\S*(?: \S+){0,2}$/u.test(line.text);
}

/** The lines from a program's first statement to its last, and those like them at either end. */
function extentOf(statements: Line[], lines: Line[]): Line[] {
  let from = lines.findIndex((line) => line === statements[0]);
  let to = lines.findIndex((line) => line === statements.at(-1));
  while (isCodeLike(lines[from - 1], lines[from])) from -= 1;
  while (isCodeLike(lines[to + 1], lines[to]) || isLastLine(lines, to + 1)) to += 1;
  return lines.slice(from, to + 1);
}

/** A string or a comment in another script is set in whichever font has its letters. */
function isMostlyTyped({ spans, text }: Line): boolean {
  const typed = spans.reduce((sum, span) => sum + (span.mono ? span.text.length : 0), 0);
  return Boolean(spans[0]?.mono) && typed > text.length / 3 && /["'].*[^\0-ɏ]/u.test(text);
}

/** Marks the lines of a text box's listings. A line in mixed type is code when it stands among code. */
export function withListingsMarked(box: Line[], typography: Typography): Line[] {
  const lines = box.map(withoutLineNumber);
  const addresses = stretches(
    lines,
    (line, last) => !/ /.test(line.text) && /[-/.:=?&_#]$/.test(last.text),
  )
    .filter(([{ text }]) => /(?:^|[ (])https?:\S*$/.test(text))
    .flatMap(([first, ...rest]) => (first.text.includes(' ') ? rest : [first, ...rest]));
  const isAlone = lines.every((line) => addresses.includes(line) || !isCode(line, typography));
  // TeX sets a web address in a typewriter's type, though it is no listing.
  const isTyped = lines.map((line) => isCode(line, typography) && !isAlone);
  const untyped = lines.filter((line, index) => !isTyped[index] && !findMarker(line.text));
  const statements = untyped.filter(
    ({ text }) =>
      PROGRAM_LINE.test(text) || LIKELY_PROGRAM_LINE.test(text) || QUERY_CLAUSE.test(text),
  );
  const between = extentOf(statements, lines);
  const codeLike = between.filter((line) => statements.includes(line) || isCodeLike(line, line));
  const isProgram =
    codeLike.length >= Math.max(statements.length > 1 ? 2 : 3, between.length / 3) &&
    statements.some(({ text }) => PROGRAM_LINE.test(text));
  return lines.map((line, index) => {
    const isCommented =
      line.spans[0]?.mono && (isTyped[index - 1] || isTyped[index + 1]) && COMMENT.test(line.text);
    const hasString = isMostlyTyped(line) && isTyped.includes(true);
    // Tabs that align a program's parts make its lines look like a table's rows.
    if (isProgram && between.includes(line) && !findMarker(line.text) && !isExplanation(line))
      return { ...line, cells: undefined, code: true };
    return {
      ...line,
      code: (isTyped[index] && !line.axis) || (!isProse(line) && Boolean(isCommented || hasString)),
    };
  });
}
