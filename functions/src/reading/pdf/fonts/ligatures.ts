import { UNREAD_FORMULA } from '@core/materials/document';
import type { Line, PageLayout } from '../../layout/geometry';
import type { Span } from '../../spans';
import { SCIENTIFIC_WORD_FONT } from './scientific-word';

/** A digit or sign in the middle of a word. */
const STRAY_SIGN = /(?<=\p{L})[\d!-&*+;-@[-^`{-~](?=\p{Ll})/gu;
/** A sign, or a bracket with no partner, before what seldom follows anything but "ti". */
const SURELY_TI =
  /(?<=\p{L}\p{Ll})(?:\((?![^ ]{0,40}\))|(?<!\([^ ]{0,40})\)|[\d!-&*+:-@^])(?=on|v(?:e[sl]?|ity)?\b|c(?:al|s?\b)|ng\b|al(?:ly)?\b|m[ai]|[sz][aei]|st\b|es\b|pl[eiy]|nu)/gu;
/** The fonts that join "t" and "i". */
const HAS_TI_LIGATURE = /calibri|carlito|lato/i;
const MIN_WORDS_PER_SIGN = 2;
// Widths are in thousandths of an em.
const REGULAR_WIDTHS = { 557: 'ti', 612: 'tf', 634: 'tt', 635: 'tt', 856: 'tti' };
const BOLD_WIDTHS = { 585: 'ti', 633: 'tf', 656: 'tt', 894: 'tti', 895: 'tti' };
const CALIBRI_WIDTHS: Record<string, Record<number, string>> = {
  Calibri: { ...REGULAR_WIDTHS, 616: 'ft' },
  'Calibri-Italic': { ...REGULAR_WIDTHS, 611: 'ft' },
  'Calibri-Bold': { ...BOLD_WIDTHS, 636: 'ft' },
  'Calibri-BoldItalic': { ...BOLD_WIDTHS, 631: 'ft' },
};
const CAMBRIA_F_WIDTH = 303;
/** The letters that are themselves about as wide as one of the ligatures. */
const AS_WIDE: Record<number, string> = { 616: 'D', 631: 'DH', 636: 'G', 656: 'N', 856: 'M' };
/** Chrome calls a ligature character 0, and others call it unknown, so only the English around it tells which one it is. */
const UNNAMED: [word: RegExp, letters: string][] = [
  [/(?:^(?:(?:in)?e|(?:un)?o|di|(?:in)?su|tra)|coe)\0[cx]|^a\0(?:n[ie]|rm|li)/i, 'ffi'],
  [/^(?:o\0en|a\0er|so\0)|(?:le|shi|dra|cra|gi|li|swi|so|the)\0(?:$|s$|most|ed|ing|ware)/i, 'ft'],
  [/^(?:o|(?:re)?shu|ba)\0(?:ine|e$|ed$|ing)/i, 'ffl'],
  [/\0(?:$|s$|ect(?<!(?:re|de|in)\0ect)|er(?<!i\0er)|or[dt]|set|us(?<=di\0us))|^co\0ee/i, 'ff'],
  [/\0(?:o[a-z]|u|y|ip|i[cg][th]|e[cxwe]|es[sh]|a[gmstvwkxipr]|an[kgn]|irt|int)/i, 'fl'],
];
const WORD_WITH_UNNAMED = /\p{L}*\0\p{Ll}+|\p{L}\p{Ll}*\0/gu;

/** The ligature that a glyph of Calibri draws, where it is named as a character of another width. */
export function calibriLigature(unicode: string, width: number, font: string): string | undefined {
  const letters = CALIBRI_WIDTHS[font]?.[Math.round(width)];
  if (!letters || AS_WIDE[Math.round(width)]?.includes(unicode)) return undefined;
  return /^[!-~ƟƩƫƞŌ]$/.test(unicode) ? letters : undefined;
}

/** Before "i" and "l", Cambria has a form of "f" that macOS names as some digit or sign. */
export function cambriaLigature(unicode: string, width: number, font: string): string | undefined {
  const isNarrow = font === 'Cambria' && Math.round(width) === CAMBRIA_F_WIDTH;
  return isNarrow && /^[!-HK-`]$/.test(unicode) ? 'f' : undefined;
}

function withUnnamedLigatures(text: string): string {
  return text.replaceAll('\ufffd', '\0').replace(WORD_WITH_UNNAMED, (word, at: number) => {
    // A word that is broken after its ligature nearly always goes on with a "c", as "signifi-cant" does.
    const whole = word.endsWith('\0') && text.slice(at + word.length) === '-' ? `${word}c` : word;
    return word.replace('\0', UNNAMED.find(([pattern]) => pattern.test(whole))?.[1] ?? 'fi');
  });
}

/** No spelling gives away an unnamed digit, or a typewriter's "==", which takes several glyphs. */
function withSignsUnread({ text, mono }: Span, before: string): string {
  const mayBeBullet = before === '' && !mono;
  return (mono ? text : withUnnamedLigatures(text)).replace(/[\0\ufffd]+/g, (_, at: number) =>
    at === 0 && (mayBeBullet || before.endsWith(UNREAD_FORMULA)) ? '' : UNREAD_FORMULA,
  );
}

function ligatureBefore(endings: Set<string>): string | null {
  const most = (pattern: RegExp): boolean =>
    [...endings].filter((ending) => pattern.test(ending)).length >=
    Math.max(MIN_WORDS_PER_SIGN, 0.7 * endings.size);
  if (most(/^(on|v[aei]|c|ng|a[lt]|m[aeiu]|es|pl|n[ceu]|s|t[iluy]|l|fi|r|en)/)) return 'ti';
  return most(/^(e[dmnr]|le|r[ai]|a[ci])/) ? 'tt' : null;
}

/**
 * macOS gives a font's "ti" and "tt" ligatures the code of some digit or sign, as in "gene3c".
 * What follows the sign, in the words of the whole document, tells which one it is.
 */
function restoreMisnamed(lines: Line[]): void {
  const spans = lines.flatMap((line) => line.spans).filter((span) => !span.mono);
  const endings = new Map<string, Set<string>>();
  for (const { text } of spans) {
    for (const { 0: sign, index } of text.matchAll(STRAY_SIGN)) {
      const ending = /^\p{L}*/u.exec(text.slice(index + 1))?.[0] ?? '';
      endings.set(sign, (endings.get(sign) ?? new Set<string>()).add(ending));
    }
  }
  const ligatures = new Map([...endings].map(([sign, found]) => [sign, ligatureBefore(found)]));
  // Without a word such as "func3on" or "be@er", the signs are taken to be what they say.
  const isTelling = (ending: string): boolean => /^(?:on|ern?)s?$/.test(ending);
  if (![...endings.values()].some((found) => [...found].some(isTelling))) return;
  for (const holder of [...spans, ...lines]) {
    holder.text = holder.text
      .replace(STRAY_SIGN, (sign) => ligatures.get(sign) ?? sign)
      .replace(SURELY_TI, 'ti');
  }
}

/** Writes out the ligatures that a file's fonts do not name. */
export function restoreLostLigatures(pages: PageLayout[], fonts: string[]): void {
  const lines = pages.flatMap((page) => page.lines);
  for (const line of lines.filter(({ text }) => /[\0\ufffd]/.test(text))) {
    let last = '';
    for (const span of line.spans) {
      span.text = withSignsUnread(span, last);
      last = span.text || last;
    }
    line.text = line.spans.map((span) => span.text).join('');
  }
  if (fonts.some((font) => HAS_TI_LIGATURE.test(font))) restoreMisnamed(lines);
  if (!fonts.some((font) => SCIENTIFIC_WORD_FONT.test(font))) return;
  // These fonts give their widest ligatures too small a width, which leaves a gap in the word.
  for (const holder of lines.flatMap((line) => [line, ...line.spans]))
    holder.text = holder.text.replace(/(?<=ff[il]) (?=\p{Ll})/gu, '');
}
