import { contentStems, words } from '../words';

/** How far matching words would take a student who knows nothing: 0 nowhere, 1 part of the way, 2 to the key. */
type Hint = 0 | 1 | 2;

/** In “maxLength” and “IPsec”. */
const CAMEL_JOINT = /(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})|(?<=\p{Lu}{2})(?=\p{Ll}{2})/gu;

/** The share of a term's words that a text echoes, as "regulates" echoes "regulator". */
function echo(term: string, text: string): number {
  const said = words(text);
  const own = [...contentStems(term)];
  const echoed = own.filter((word) =>
    said.some((other) => other.startsWith(word.slice(0, Math.max(5, word.length - 4)))),
  );
  return echoed.length / Math.max(1, own.length);
}

function rootOf(word: string): string {
  return word.replace(/(?<=....)ment$|(?<=...)(?:ing|ed|th|e)$/, '');
}

/** "Lose" and "losing", "divides" and "division", "bug" and "debugging". */
function shareARoot(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  const at = short.length >= 3 ? long.lastIndexOf(short) : -1;
  const isWithin =
    at >= 0 &&
    long.length - at - short.length <= 1 &&
    /^(?:|de|un|re|non|\w{4,})$/.test(long.slice(0, at));
  return (
    short === long ||
    isWithin ||
    (short.length >= 8 && long.includes(short.slice(0, 8))) ||
    (short.length >= 4 &&
      long.startsWith(short.slice(0, Math.min(7, Math.max(4, short.length - 1)))))
  );
}

/** The stems of a name that come back in a text, in any form. */
function echoedStems(name: string, text: string): string[] {
  const roots = [...contentStems(text)].map(rootOf);
  return [...contentStems(name.replace(CAMEL_JOINT, ' '))].filter((stem) =>
    roots.some((root) => shareARoot(rootOf(stem), root)),
  );
}

/** "A force that restores" leaves nothing of "restoring force" to be known. */
export function isEchoed(name: string, text: string): boolean {
  return echoedStems(name, text).length > contentStems(name).size * 0.7;
}

/** "The changing structure of an economy" holds the word that tells "structural unemployment" from its like. */
export function isHalfEchoed(name: string, text: string): boolean {
  const [first = '', second, ...rest] = name.split(' ');
  const modifier = second === 'of' ? rest.join(' ') : first;
  return second !== undefined && echoedStems(modifier, text).length > 0;
}

/** "k-NN" beside "k-nearest neighbours". */
function isSpeltOut(name: string, text: string): boolean {
  const letters = words(name).join('');
  const initials = words(text).map(([initial]) => initial);
  return /\p{Lu}{2}/u.test(name) && letters.length > 2 && initials.join('').includes(letters);
}

/** How far a stem's words point to the key, among options that are terms. */
export function hintToTerm(stem: string, key: string, distractors: string[]): Hint {
  const keyEcho = echo(key, stem);
  const rivalEcho = Math.max(...distractors.map((option) => echo(option, stem)));
  const isSingledOut =
    keyEcho > rivalEcho && (keyEcho > 0.7 || (keyEcho >= 0.5 && rivalEcho === 0));
  const isAbbreviated = stem.match(/\p{Lu}{3,}/gu)?.some((short) => isSpeltOut(short, key));
  if (isSingledOut || isAbbreviated || isSpeltOut(key, stem)) return 2;
  const echoed = echoedStems(key, stem);
  // One other option with all the same echoes leaves a real choice.
  const hasMatch = distractors.some((option) => {
    const own = contentStems(option);
    return echoed.every((word) => own.has(word));
  });
  return echoed.length > 0 && !hasMatch ? 1 : 0;
}

/** How far a term's own words point to the key, among options that are meanings. */
export function hintToMeaning(term: string, key: string, distractors: string[]): Hint {
  const keyEcho = echo(term, key);
  if (distractors.every((option) => echo(term, option) < keyEcho)) return 2;
  const echoed = echoedStems(term, key);
  const hasMatch = distractors.some((option) => {
    const own = echoedStems(term, option);
    return echoed.every((stem) => own.includes(stem));
  });
  // "An attribute of a class" is all that "class attribute" says.
  return !hasMatch || keyEcho === 1 ? 1 : 0;
}
