import { contentStems, words } from '../../words';
import type { Choice } from '../distractors';
import type { Study } from '../lead';
import type { Sentence } from '../sentences';
import type { Mention, Term } from '../term';

/** Shows any term in the mention's number, so that grammar does not point to the key. */
export function inNumberOf(
  { term, start, end }: Mention,
  sentence: Sentence,
): (other: Term) => string | null {
  if (term.singular === null && term.plural === null) return ({ text }) => text;
  const spelling = sentence.text.slice(start, end).toLowerCase();
  const isPlural = spelling === term.plural?.toLowerCase();
  return (other) => (isPlural ? other.plural : other.singular);
}

/** The terms that a part of a sentence names. */
export function termsIn(clue: string, sentence: Sentence, study: Study): Term[] {
  return study
    .mentionsIn(sentence)
    .filter(({ start, end }) => clue.includes(sentence.text.slice(start, end)))
    .map(({ term }) => term);
}

/** How firmly a clue ties itself to this subject, from 0 to 1: by its length and the terms it names. */
export function specificity(clue: string, sentence: Sentence, study: Study): number {
  const anchors = termsIn(clue, sentence, study).reduce((sum, { score }) => sum + score, 0);
  return 0.5 * Math.min(1, anchors) + 0.5 * Math.min(1, contentStems(clue).size / 8);
}

/** The share of a term's words that a text echoes, as "regulates" echoes "regulator". */
export function echo(term: string, text: string): number {
  const said = words(text);
  const own = [...contentStems(term)];
  const echoed = own.filter((word) =>
    said.some((other) => other.startsWith(word.slice(0, Math.max(5, word.length - 4)))),
  );
  return echoed.length / Math.max(1, own.length);
}

/** Whether matching the stem's words against the options would be enough to find the key. */
export function echoesKey(
  stem: string,
  { key, distractors }: Pick<Choice, 'key' | 'distractors'>,
): boolean {
  const keyEcho = echo(key, stem);
  const rivalEcho = Math.max(...distractors.map((option) => echo(option, stem)));
  return keyEcho > rivalEcho && (keyEcho > 0.7 || (keyEcho >= 0.5 && rivalEcho === 0));
}

/** A word that is in sentence after sentence is a fair answer only where it is brought in. */
export function isEverywhere({ sentences, key, category }: Term, study: Study): boolean {
  const share = !key.includes(' ') && category === 'noun' ? 1 / 14 : 1 / 6;
  return sentences.length > Math.max(12, study.sentences.length * share);
}

/** "Lose" and "losing", "divides" and "division", "bug" and "debugging". */
function shareARoot(a: string, b: string): boolean {
  const [short = '', long = ''] = [a, b]
    .map((word) => word.replace(/(?<=...)(?:ing|ed|th|e)$/, ''))
    .sort((x, y) => x.length - y.length);
  const at = short.length >= 3 ? long.lastIndexOf(short) : -1;
  const isWithin =
    at >= 0 &&
    long.length - at - short.length <= 1 &&
    /^(?:|de|un|re|non|\w{4,})$/.test(long.slice(0, at));
  return (
    isWithin ||
    (short.length >= 4 &&
      long.startsWith(short.slice(0, Math.min(7, Math.max(4, short.length - 1)))))
  );
}

/** Whether a word that only this name has comes back in the text. */
export function hasOwnEcho(name: string, others: string[], text: string): boolean {
  const [shared, said] = [contentStems(others.join(' ')), [...contentStems(text)]];
  return [...contentStems(name)].some(
    (word) => !shared.has(word) && said.some((other) => shareARoot(word, other)),
  );
}

/** A fainter echo than `echoesKey` hears is no ground to drop a question, but others go first. */
export function lessForEcho(stem: string, choice: Choice): number {
  const { key, distractors, plausibility } = choice;
  const head = key.slice(key.lastIndexOf(' ') + 1);
  const isHinted =
    hasOwnEcho(head, distractors, stem) ||
    (hasOwnEcho(key, distractors, stem) &&
      !distractors.some((option) => hasOwnEcho(option, [key], stem)));
  return isHinted ? 0 : plausibility;
}
