import { isMonospaced, type Span } from '../spans';
import { hasHue } from '../marks';
import { fromSymbolFont, shownInFont } from '../symbol-font';
import { TYPE, type PptRecord } from './ppt-records';
import { numberLabel, type SlideParagraph } from './shape';

/** A style's fields follow its mask in this order, each present when one of its bits is set. */
type Fields = [mask: number, bytes: number][];

const BULLET_FLAGS = 0xf;
const TAB_STOPS = 0x100000;
const [FONT_STYLE, FONT, SYMBOL_FONT, SHIFT] = [0xffff, 0x10000, 0x800000, 0x80000];
const COLOUR = 0x40000;
const [BOLD, ITALIC, UNDERLINE] = [1, 2, 4];
const [HAS_NUMBER, NUMBER_SCHEME] = [0x2000000, 0x1000000];
const twoBytesEach = (...masks: number[]): Fields => masks.map((mask) => [mask, 2]);
const PARAGRAPH_FIELDS: Fields = [
  ...twoBytesEach(BULLET_FLAGS, 0x80, 0x10, 0x40),
  [0x20, 4],
  ...twoBytesEach(
    0x800,
    0x1000,
    0x2000,
    0x4000,
    0x100,
    0x400,
    0x8000,
    TAB_STOPS,
    0x10000,
    0xe0000,
    0x200000,
  ),
];
const CHARACTER_FIELDS: Fields = [
  ...twoBytesEach(FONT_STYLE, FONT, 0x200000, 0x400000, SYMBOL_FONT, 0x20000),
  [COLOUR, 4],
  [SHIFT, 2],
];
const NUMBERING_FIELDS: Fields = [...twoBytesEach(0x800000, HAS_NUMBER), [NUMBER_SCHEME, 4]];
const NUMBER_SCHEMES = (
  'alphaLcPeriod alphaUcPeriod arabicParenR arabicPeriod romanLcParenBoth romanLcParenR romanLcPeriod ' +
  'romanUcPeriod alphaLcParenBoth alphaLcParenR alphaUcParenBoth alphaUcParenR arabicParenBoth'
).split(' ');

interface Style {
  mask: number;
  values: Map<number, number>;
}

/** A style that holds up to a position in the text. */
type StyleRun = Style & { end: number; level: number };

class Cursor {
  private at = 0;

  constructor(private readonly bytes: Buffer = Buffer.alloc(0)) {}

  get finished(): boolean {
    return this.at >= this.bytes.length;
  }

  /** Styles are only decoration, so one that is cut short reads as zeros. */
  number(size: number): number {
    this.at += size;
    return this.at <= this.bytes.length ? this.bytes.readIntLE(this.at - size, size) : 0;
  }

  style(fields: Fields): Style {
    const mask = this.number(4);
    const values = new Map<number, number>();
    for (const [bits, size] of fields) {
      if (!(mask & bits)) continue;
      const value = this.number(size);
      values.set(bits, value);
      if (fields === PARAGRAPH_FIELDS && bits === TAB_STOPS) this.at += 4 * Math.abs(value);
    }
    return { mask, values };
  }

  runs(textLength: number, fields: Fields): StyleRun[] {
    const runs: StyleRun[] = [];
    for (let end = 0; end <= textLength && !this.finished;) {
      end += Math.abs(this.number(4));
      const level = fields === PARAGRAPH_FIELDS ? Math.abs(this.number(2)) % 9 : 0;
      runs.push({ end, level, ...this.style(fields) });
    }
    return runs;
  }
}

/** Automatic numbers came with PowerPoint 2000, and are kept apart from the other styles. */
function readNumbering(record: PptRecord | undefined): Style[] {
  const cursor = new Cursor(record?.body);
  const styles: Style[] = [];
  while (!cursor.finished) {
    styles.push(cursor.style(NUMBERING_FIELDS));
    cursor.style([[0x100000, 4]]);
    cursor.style([...twoBytesEach(0x1, 0x2, 0x4, 0x40), [0x20, 4]]);
  }
  return styles;
}

function toSpan(text: string, run: Style | undefined, fonts: string[]): Span {
  const value = (field: number): number | undefined => run?.values.get(field);
  const shift = value(SHIFT) ?? 0;
  const styles = (run?.mask ?? 0) & (value(FONT_STYLE) ?? 0);
  const font = fonts[value(FONT) ?? -1] ?? '';
  const symbols = fromSymbolFont(
    text.replaceAll('\v', '\n'),
    fonts[value(SYMBOL_FONT) ?? -1] ?? '',
  );
  return {
    text: shownInFont(symbols, font),
    bold: Boolean(styles & BOLD),
    italic: Boolean(styles & ITALIC),
    mono: isMonospaced(font),
    underline: Boolean(styles & UNDERLINE),
    colour: hasHue(((value(COLOUR) ?? 0) & 0xffffff).toString(16).padStart(6, '0')),
    ...(Math.abs(shift) >= 10 && { script: shift > 0 ? 'super' : 'sub' }),
  };
}

/** `records` are a text's header and those that follow it. */
export function readParagraphs(
  records: PptRecord[],
  fonts: string[],
  bulleted: boolean,
): SlideParagraph[] {
  const find = (type: number): PptRecord | undefined =>
    records.find((record) => record.type === type);
  const text =
    find(TYPE.textChars)?.body.toString('utf16le') ??
    find(TYPE.textBytes)?.body.toString('latin1') ??
    '';
  const cursor = new Cursor(find(TYPE.textStyle)?.body);
  const paragraphRuns = cursor.runs(text.length, PARAGRAPH_FIELDS);
  const characterRuns = cursor.runs(text.length, CHARACTER_FIELDS);
  const numbering = readNumbering(find(TYPE.textNumbering));
  const counts: number[] = [];

  return [...text.matchAll(/[^\r]+/g)].map(({ 0: line, index: start }): SlideParagraph => {
    const runAt = (at: number): StyleRun | undefined => characterRuns.find(({ end }) => end > at);
    const spans: Span[] = [];
    for (let at = start; at < start + line.length;) {
      const end = Math.min(runAt(at)?.end ?? Infinity, start + line.length);
      spans.push(toSpan(text.slice(at, end), runAt(at), fonts));
      at = end;
    }
    const style = paragraphRuns.find(({ end }) => end > start);
    const hasBullet =
      style && style.mask & 1 ? (style.values.get(BULLET_FLAGS) ?? 0) & 1 : bulleted;
    const level = (style?.level ?? 0) + 1;
    const numbers = numbering[((runAt(start)?.values.get(FONT_STYLE) ?? 0) >> 10) & 0xf]?.values;

    counts.length = level + 1;
    const count = hasBullet && numbers?.get(HAS_NUMBER) ? (counts[level] ?? 0) + 1 : 0;
    counts[level] = count;
    if (count === 0)
      return { spans, indent: level - 1, ...(Boolean(hasBullet) && { item: { level } }) };
    // The low half names the scheme, and the high half is the first number.
    const scheme = numbers?.get(NUMBER_SCHEME) ?? 0x10003;
    const label = numberLabel(NUMBER_SCHEMES[scheme & 0xffff] ?? '', (scheme >> 16) + count - 1);
    return { spans, item: { level, label } };
  });
}
