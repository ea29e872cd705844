/** A question shows the author's own words, and a teacher would not set one with a typo in it. */
import { sensesOf } from '../../analysis/english/lexicon';
import { stem } from '../../words';
import type { Analysis } from '../candidate';
import { commonness } from '../rating/rate';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
/** Too many real words that are shorter than this are one letter away from another. */
const LONG_WORD = /\b[a-z]{7,}\b/g;

const DOUBLED_WORD = /\b(the|an?|of|to|in|and|is) \1\b/;

/** The word with one letter added, changed or left out, or with two letters swapped. */
function oneEditAway(word: string): string[] {
  return [...word].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    return [
      before + after,
      before + after.charAt(0) + letter + after.slice(1),
      ...LETTERS.flatMap((other) => [before + other + after, before + other + letter + after]),
    ];
  });
}

/** Whether English text says a small word twice, or has an unknown word, used once, that is close to a common one. */
export function hasTypo(text: string, { tag, stemCounts }: Analysis): boolean {
  if (!tag) return false;
  if (DOUBLED_WORD.test(text)) return true;
  return (text.match(LONG_WORD) ?? []).some(
    (word) =>
      commonness(word) === 0 &&
      stemCounts.get(stem(word)) === 1 &&
      [word, ...tag(word).map(({ lemma }) => lemma)].every((each) => sensesOf(each).length === 0) &&
      oneEditAway(word).some((each) => commonness(each) > 0),
  );
}
