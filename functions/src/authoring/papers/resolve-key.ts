import { letterIndex } from './markers';
import { truthOf, typeOfOptions } from './paper';

interface ResolvedKey {
  keys: number[];
  /** What the answer goes on to say after naming its option. */
  comment: string;
}

const NO_KEY: ResolvedKey = { keys: [], comment: '' };
const ONE_LETTER = /^(?:option\s+|choice\s+)?[([]?([a-j])[.)\]]*$/i;
const LETTER_LIST =
  /^\(?[a-j]\)?(?:(?:\s*(?:[,;&/+]|\band\b|\bor\b|\bet\b)\s*|\s+)+\(?[a-j]\)?)+\.?$/i;
const LETTER_AND_MORE = /^[([]?([a-j])(?:\s*[.):\]]+\s+|\s+[–—-]\s+|\t|\s+(?=\()|(\s+))(.+)$/i;

const plain = (text: string): string => text.replace(/\s+/g, ' ').replace(/\.$/, '').trim();

function optionsReading(text: string, options: string[]): number[] {
  const matching = (same: (option: string) => boolean): number[] =>
    options.flatMap((option, index) => (same(plain(option)) ? [index] : []));
  const exact = matching((option) => option === plain(text));
  if (exact.length > 0) return exact;
  return matching((option) => option.toLowerCase() === plain(text).toLowerCase());
}

function byLetterAndMore(answer: string, options: string[]): ResolvedKey {
  const [, letter, bareSpace, more = ''] = LETTER_AND_MORE.exec(answer) ?? [];
  if (!letter) return NO_KEY;
  const key = letterIndex(letter);
  const named = optionsReading(more.replace(/^\((.*)\)$/, '$1'), options);
  if (named.length > 0) return named.includes(key) ? { keys: [key], comment: '' } : NO_KEY;
  // "A cell wall" and "E. coli" are not the letters A and E.
  const isReason = /^(?:because|since|is correct)\b/i.test(more);
  const isWords = (bareSpace !== undefined && !isReason) || /^[a-j]\.\s+\p{Ll}+$/iu.test(answer);
  const isTagged = /^(?:pts|dif|ref)\s*:|^\d$/i.test(more);
  if (isTagged) return { keys: [key], comment: '' };
  return isWords ? NO_KEY : { keys: [key], comment: /\p{L}{3}/u.test(more) ? more : '' };
}

function read(answer: string, options: string[]): ResolvedKey {
  const truth = typeOfOptions(options) === 'true-false' ? truthOf(answer) : null;
  if (truth !== null) return { keys: [options.map(truthOf).indexOf(truth)], comment: '' };
  const letter = ONE_LETTER.exec(answer)?.[1];
  if (letter) return { keys: [letterIndex(letter)], comment: '' };
  const named = optionsReading(answer, options);
  if (LETTER_LIST.test(answer)) {
    // "A and B" may name two options, or the one option that says so.
    const letters = answer.match(/\b[a-j]\b/gi) ?? [];
    return named.length > 0 ? NO_KEY : { keys: letters.map(letterIndex), comment: '' };
  }
  if (named.length > 0) return named.length === 1 ? { keys: named, comment: '' } : NO_KEY;
  return byLetterAndMore(answer, options);
}

/** The options that a written answer names. Whatever is unclear or out of range names none. */
export function resolveKey(answer: string, options: string[]): ResolvedKey {
  const resolved = read(answer.trim(), options);
  return resolved.keys.every((key) => key < options.length) ? resolved : NO_KEY;
}
