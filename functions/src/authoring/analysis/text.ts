import { isUnspaced } from '../words';

export const BLANK = '_____';

/** Length in words. Two characters of an unspaced script count as one. */
export function wordCount(text: string): number {
  return isUnspaced(text) ? Math.ceil(text.length / 2) : (text.match(/\S+/g)?.length ?? 0);
}

/** Leaves "mRNA" and "pH" alone. */
export function capitalise(text: string): string {
  return text.replace(/^\p{Ll}(?=[\p{Ll}'’-]*(?:[\s,:]|$))/u, (letter) => letter.toUpperCase());
}

/** Leaves "DNA", "X-ray" and "McCarthy" alone. The caller must know that the first word is not a name. */
export function decapitalise(text: string): string {
  return text.replace(/^(?:A(?= )|\p{Lu}(?=\p{Ll}[\p{Ll}'’-]*(?:[\s,]|$)))/u, (letter) =>
    letter.toLowerCase(),
  );
}

/** One option with a capital, or one without, would catch the eye. */
export function inOneCase(options: string[]): string[] {
  return options.some((option) => /^\p{Lu}\p{Ll}/u.test(option))
    ? options.map(capitalise)
    : options;
}

export function withoutStop(text: string): string {
  return text.replace(/[\s.,;:。，；：،]+$/, '').replace(/[.,]([”"])$/, '$1');
}

export function withStop(text: string): string {
  if (/[.!?。][”")]?$/.test(text)) return text;
  return withoutStop(text) + (isUnspaced(text) ? '。' : '.');
}

export function withoutQuotes(text: string): string {
  return text.replace(/^[\s“"«‘`「]+|[\s”"»`」]+$/g, '');
}

/** Formulas come out of a PDF as loose letters and signs, which would make no sense in a stem. */
export function isGarbled(text: string): boolean {
  if (isBroken(text) || /[∀∃|^]|_\(|\p{Lu}[₀-₉](?![\p{L}\d])(?<![OHNC].)/u.test(text)) return true;
  const signs = text.match(/[=<>≤≥⩽⩾∈→←+×−·_[\]]/g)?.length ?? 0;
  const looseLetters = text.match(/(?<=^|[\s(])[b-xzα-ω](?=$|[\s),.\d])/g)?.length ?? 0;
  return signs > 2 || looseLetters > 4;
}

/** Signs that a formula or a font has lost parts on its way out of the file. */
function isBroken(text: string): boolean {
  return /[\uFFFD\uE000-\uF8FF∑∏∫√{}\\]|\p{L}[>\d]\p{Ll}{2}|\. \. \.|· ·|`[(′]/u.test(text);
}
