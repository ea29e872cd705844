import { createRequire } from 'node:module';
import senseNames from 'wink-lexicon/src/wn-senses.js';

// An import would have Node parse these two large CommonJS tables three times over.
const require = createRequire(import.meta.url);
/** Each word's row in `wordSenses`, which holds indexes into `senseNames`. */
const wordRows = require('wink-lexicon/src/wn-words.js') as Record<string, number | undefined>;
const wordSenses = require('wink-lexicon/src/wn-word-senses.js') as number[][];

/** WordNet's classes of noun, gathered into families whose members can stand in for each other. */
const FAMILIES: Record<string, string[]> = {
  happening: ['act', 'process', 'event', 'phenomenon'],
  thing: ['body', 'artifact', 'object', 'plant', 'animal', 'food', 'shape', 'substance'],
  idea: ['communication', 'cognition', 'motive'],
  measure: ['attribute', 'state', 'quantity', 'possession', 'relation', 'feeling'],
  people: ['person', 'group'],
};
const SUFFIX_CLASSES: [RegExp, string][] = [
  [/(?:sis|tion|sion|ing|ment|phase)$/, 'process'],
  [/(?:ase|ose|ide|ine?|ate|ol|ane|ene)$/, 'substance'],
  [/(?:some|cyte|plasm|plast|mere)$/, 'body'],
  [/(?:ity|ness|ance|ence)$/, 'attribute'],
  [/ism$/, 'cognition'],
];

/** A word's classes in WordNet, such as "noun.person" and "verb.motion"; none when it is unknown. */
export function sensesOf(word: string): string[] {
  const row = wordRows[word.toLowerCase()];
  return row === undefined ? [] : (wordSenses[row] ?? []).map((index) => senseNames[index] ?? '');
}

export function canBe(
  word: string,
  part: 'noun' | 'verb' | 'adj' | 'noun.person' | 'noun.location' | 'noun.time',
): boolean {
  return sensesOf(word).some((sense) => sense.startsWith(part));
}

/** The classes and families of a noun, which say what kind of thing it names. */
export function kindsOf(noun: string): string[] {
  const known = sensesOf(noun).flatMap((sense) => /^noun\.(?!tops)(.+)/.exec(sense)?.[1] ?? []);
  const guessed = SUFFIX_CLASSES.find(([suffix]) => suffix.test(noun))?.[1];
  // WordNet lists many everyday nouns as people too, because someone had that surname.
  const likely = known.length > 2 ? known.filter((name) => name !== 'person') : known;
  const classes = likely.length === 0 && guessed ? [guessed] : likely;
  return classes.flatMap((name) => [
    name,
    Object.keys(FAMILIES).find((family) => FAMILIES[family]?.includes(name)) ?? name,
  ]);
}

/** A long word with one meaning is a word of the subject; "result" and "form" are not. */
export function isTechnical(noun: string): boolean {
  const senses = sensesOf(noun);
  const [only] = senses;
  if (only === undefined) return /^\p{L}{6,}$/u.test(noun);
  const concrete = /body|substance|process|animal|plant|phenomenon|object|state|shape/;
  return senses.length === 1 && noun.length >= 6 && concrete.test(only);
}
