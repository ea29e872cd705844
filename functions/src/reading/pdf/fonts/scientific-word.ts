/** Scientific Word's TrueType copies of TeX's fonts, in which many economists' slides are set. */
import iconv from 'iconv-lite';

export const SCIENTIFIC_WORD_FONT = /^Dc[a-z]+\d+$/;
/** The ligatures stand at the codes of signs that Windows has and TeX does not. */
const LIGATURES: Record<number, string> = {
  0x85: 'fi',
  0x87: 'fl',
  0xa2: 'ffi',
  0xa3: 'ffl',
  0xa4: 'ff',
};

/** "Cmsy10" is the font that TeX calls "CMSY10", with the same codes. */
export function texFontName(name: string): string {
  return /^Cm[a-z]+\d+$/.test(name) ? name.toUpperCase() : name;
}

/** The text fonts have Windows' codes, but claim to have those of a Mac, so "first" arrives as "Örst". */
export function scientificWordCharacter(code: number, font: string): string | undefined {
  if (code < 0x80 || code > 0xff || !SCIENTIFIC_WORD_FONT.test(font)) return undefined;
  return LIGATURES[code] ?? iconv.decode(Buffer.of(code), 'windows-1252');
}
