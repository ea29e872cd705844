import { scripted } from '../../reading/spans';

/** In the order of Unicode, which has a final sigma before the ordinary one. */
const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega'.split(
    ' ',
  );
const FIRST_LETTER = { small: 0x3b1, capital: 0x391 };
const LONE_SYMBOL =
  /(?:\\\(|\$\$?) ?(?:([A-Za-z]|\d+)|\\([A-Za-z]+))(?:_\{?(\d)\}?)? ?(?:\\\)|\$\$?)/g;

function greekLetter(name: string): string | undefined {
  const place = GREEK.indexOf(name.toLowerCase());
  const first = name === name.toLowerCase() ? FIRST_LETTER.small : FIRST_LETTER.capital;
  return place < 0 ? undefined : String.fromCodePoint(first + place);
}

/** Writes a lone symbol in TeX as plain letters, so that its sentence is not skipped as a formula. */
export function withPlainSymbols(text: string): string {
  return text.replace(LONE_SYMBOL, (tex, latin?: string, name?: string, index?: string) => {
    const letter = latin ?? greekLetter(name ?? '');
    return letter ? letter + (index ? scripted(index, 'sub') : '') : tex;
  });
}
