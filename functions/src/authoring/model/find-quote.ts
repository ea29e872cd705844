import { escapeRegExp } from '../words';

const MIN_QUOTE_CHARS = 8;
const LOOK_ALIKES = ["'‘’", '"“”', '-‐‑–—−'];

function characterPattern(character: string): string {
  const kin = LOOK_ALIKES.find((group) => group.includes(character));
  return kin ? `[${kin}]` : escapeRegExp(character);
}

/**
 * A model's quote as the text itself has it, or null when it is not there. Models straighten
 * quotation marks and dashes and change spacing as they copy; any other change is a misquote.
 */
export function findQuote(text: string, quote: string): string | null {
  const characters = [...quote.replace(/\s+/g, '')];
  if (characters.length < MIN_QUOTE_CHARS || characters.length > text.length) return null;
  const pattern = new RegExp(characters.map(characterPattern).join('\\s*'));
  return pattern.exec(text)?.[0].replace(/\s+/g, ' ') ?? null;
}
