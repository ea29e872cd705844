import type { Block, BlockKind, Picture } from '@core/materials/document';
import { BLANK_MARK, PICTURE_MARK } from '@core/materials/text-marks';
import { locateMarks, MARK_STYLES, type Marks } from './marks';

/** A stretch of text in one style. Every format is brought to this before it becomes a block. */
export interface Span extends Marks {
  text: string;
  bold?: boolean;
  italic?: boolean;
  mono?: boolean;
  script?: 'super' | 'sub';
  /** Set on a span that is a picture, and has no text. Null when pictures were not asked for. */
  picture?: Picture | null;
}

const SCRIPTS = {
  super: { plain: '0123456789+-−–=()ni', small: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ', sign: '^' },
  sub: { plain: '0123456789+-−–=()', small: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎', sign: '_' },
};
/** Raised by custom, and read the same when they are not. */
const RAISED_BY_CUSTOM = /^(st|nd|rd|th|er|re|ère|ème|nde|TM|[®™©°′″'’*∗†‡.,]+)$/;
/** Longer italics are a quotation or a caption. */
const MAX_ITALIC_CHARACTERS = 60;
const MONOSPACED =
  /mono(?!type)|courier|consol|menlo|monaco|typewriter|(?<!uni)code(?!c)|(cm|sf|ec|tx)[a-z]{0,2}tt|nimbusmon/i;

export function isMonospaced(fontName: string): boolean {
  return MONOSPACED.test(fontName);
}

/** Brackets around a part of a formula that is longer than one symbol or number. */
export function grouped(text: string): string {
  return /^([$€£]?[\d.]+|.[²³₀-₉]?|\([^()]*\))$/u.test(text) ? text : `(${text})`;
}

/** Writes raised or lowered text so that 10 squared never reads as 102. */
export function scripted(text: string, script: 'super' | 'sub'): string {
  const inner = text.trim();
  if (inner === '' || RAISED_BY_CUSTOM.test(inner)) return text;
  if (/^\[[\d, –-]+\]$/.test(inner)) return text;
  // TeX has no degree sign, so authors raise a ring.
  if (script === 'super' && /^[∘◦]$/.test(inner)) return text.trimStart().replace(inner, '°');
  const { plain, small, sign } = SCRIPTS[script];
  const compact = inner.replace(/\s+/g, '');
  const characters = [...compact].map((character) => small[plain.indexOf(character)]);
  const written = characters.every(Boolean) ? characters.join('') : sign + grouped(inner);
  return /\s$/.test(text) ? `${written} ` : written;
}

/** Expands ligatures, and replaces the shaped and styled forms of letters by the letters. */
export function plainForms(text: string): string {
  return text.replace(/[\u2e80-\u2fdf\ufb00-\ufdff\ufe70-\ufefc\u{1d400}-\u{1d7ff}]/gu, (form) =>
    form.normalize('NFKC'),
  );
}

/** Also drops what is invisible, or has no meaning outside its font. */
export function cleanText(text: string): string {
  return plainForms(text)
    .replace(/[^\P{Cc}\n\t]|[\u00ad\u200b\ufeff\ufffc\ufffd\p{Co}\p{Cs}]/gu, '')
    .normalize('NFC');
}

function tidy(text: string): string {
  return cleanText(text)
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();
}

/** Joins neighbours that `same` holds for. */
function merged(spans: Span[], same: (a: Span, b: Span) => boolean): Span[] {
  const result: Span[] = [];
  for (const span of spans) {
    const last = result.at(-1);
    if (last && same(last, span)) last.text += span.text;
    else result.push({ ...span });
  }
  return result;
}

/** An underline with nothing on it is a gap to fill in. */
function withBlanks(spans: Span[]): Span[] {
  if (!spans.some((span) => span.underline)) return spans;
  const isGap = (span: Span): boolean => Boolean(span.underline) && /^[^\S\n]+$/.test(span.text);
  return merged(spans, (a, b) => isGap(a) && isGap(b)).map((span, index, all) => {
    const isWithinUnderline = all[index - 1]?.underline && all[index + 1]?.underline;
    const isBlank = isGap(span) && /\t|.{2}/.test(span.text) && !isWithinUnderline;
    return isBlank ? { text: ` ${BLANK_MARK} ` } : span;
  });
}

/** A picture between two words is part of their sentence, which would be false without it. */
function withPictureMarks(spans: Span[]): Span[] {
  if (spans.every((span) => span.picture === undefined)) return spans;
  const shows = (span: Span): boolean => span.text.trim() !== '';
  const [first, last] = [spans.findIndex(shows), spans.findLastIndex(shows)];
  return spans.map((span, index) =>
    span.picture !== undefined && first < index && index < last
      ? { text: ` ${PICTURE_MARK} ` }
      : span,
  );
}

/** The spans with what their styles mean written into their text. */
function writtenOut(spans: Span[]): Span[] {
  const marked = withBlanks(withPictureMarks(spans));
  if (!marked.some((span) => span.script)) return marked;
  return merged(marked, (a, b) => a.script !== undefined && a.script === b.script).map((span) =>
    span.script ? { ...span, text: scripted(span.text, span.script) } : span,
  );
}

function rawText(spans: Span[]): string {
  return writtenOut(spans)
    .map((span) => span.text)
    .join('');
}

/** With its spaces and blank lines, which matter in a listing. */
export function textAsTyped(spans: Span[]): string {
  return cleanText(rawText(spans)).replaceAll('\u00a0', ' ');
}

export function plainText(spans: Span[]): string {
  return tidy(rawText(spans));
}

/** Whether every span that shows something has the style. */
export function allAre(spans: Span[], style: 'bold' | 'italic' | 'mono'): boolean {
  if (!spans.some((span) => span[style])) return false;
  const visible = spans.filter((span) => /[\p{L}\p{N}]/u.test(span.text));
  const judged = visible.length > 0 ? visible : spans.filter((span) => span.text.trim());
  return judged.length > 0 && judged.every((span) => span[style]);
}

function termsIn(style: 'bold' | 'italic', spans: Span[], text: string): string[] {
  if (!spans.some((span) => span[style])) return [];
  const terms = merged(writtenOut(spans), (a, b) => !a[style] === !b[style] || !b.text.trim())
    .filter((span) => span[style])
    .map((span) => tidy(span.text).replace(/^[\s,.:;–—-]+|[\s,.:;：–—-]+$/g, ''))
    // A lone letter or number is no term, but as a whole option in bold it may be a paper's key.
    .filter((term) => term === text || (/\p{L}/u.test(term) && term.length > 1))
    .filter(Boolean);
  // Each term is looked for from the one before, or a long paragraph would take quadratic time.
  let from = 0;
  const found = terms.filter((term) => {
    const at = text.indexOf(term, from);
    from = Math.max(from, at);
    return at >= 0;
  });
  return [...new Set(found)];
}

function italicTerms(spans: Span[], text: string): string[] {
  // Shorter italics are a formula's letters.
  const isWords = (italics: string): boolean => /\p{L}{3}/u.test(italics);
  if (!spans.some((span) => span.italic && isWords(span.text)) || allAre(spans, 'italic'))
    return [];
  return termsIn('italic', spans, text).filter(
    (term) => term.length <= MAX_ITALIC_CHARACTERS && isWords(term),
  );
}

/** The terms that still stand in a text once some of its line breaks have become spaces. */
export function unbrokenTerms(terms: string[], text: string): string[] {
  return terms.filter((term) => !term.includes('\n') || text.includes(term));
}

/** Null when the spans show nothing. */
export function makeBlock(kind: BlockKind, spans: Span[], more: Partial<Block> = {}): Block | null {
  const text = kind === 'code' ? textAsTyped(spans).trimEnd() : plainText(spans);
  const pictures = spans.flatMap((span) => span.picture ?? []);
  if (text.trim() === '' && pictures.length === 0) return null;
  const hasTerms = kind !== 'heading' && kind !== 'code';
  const bold = hasTerms ? termsIn('bold', spans, text) : [];
  const italic = hasTerms ? italicTerms(spans, text) : [];
  const isMarked =
    kind !== 'code' && spans.some((span) => MARK_STYLES.some((style) => span[style]));
  const pieces = isMarked ? writtenOut(spans) : [];
  const marks = isMarked
    ? locateMarks(
        pieces.map((span) => ({ ...span, text: cleanText(span.text) })),
        text,
      )
    : [];
  return {
    kind,
    text,
    ...(bold.length > 0 && { bold }),
    ...(italic.length > 0 && { italic }),
    ...(marks.length > 0 && { marks }),
    ...(pictures.length > 0 && { pictures }),
    ...more,
  };
}

export function makeRow(cellSpans: Span[][]): Block | null {
  const cells = cellSpans.map((spans) => plainText(spans).replaceAll('\n', ' '));
  if (cells.every((cell) => cell === '')) return null;
  const text = cells.join(' | ');
  const bold = [...new Set(cellSpans.flatMap((spans) => termsIn('bold', spans, text)))];
  return { kind: 'table-row', text, cells, ...(bold.length > 0 && { bold }) };
}

/** Adds a block, joining consecutive lines of code into one listing. */
export function appendBlock(blocks: Block[], block: Block | null): void {
  if (!block) return;
  const last = blocks.at(-1);
  if (block.kind === 'code' && last?.kind === 'code' && !block.pictures)
    last.text += `\n${block.text}`;
  else blocks.push(block);
}

/** The spans without their first `count` characters. */
export function dropStart(spans: Span[], count: number): Span[] {
  let left = count;
  return spans.map((span) => {
    const text = span.text.slice(left);
    left = Math.max(0, left - span.text.length);
    return { ...span, text };
  });
}
