import type { Term } from '../../analysis/term';
import { wordCount } from '../../analysis/text';
import type { Analysis } from '../candidate';
import { hintToTerm, isEchoed, isHalfEchoed } from '../hints';
import { findOutlines, type Outline } from '../outlines';
import { clueRater } from '../rating/rate';
import { findBlanks } from './blanks';
import { RATING, type Clue, type UnratedClue } from './clue';
import { findMeanings } from './meanings';
import { hasTypo } from './typos';

const MAX_KEY_WORDS = 4;
/** A meaning can be asked in more ways than a blank in its sentence, so it may be rated this much lower. */
const MEANING_LEEWAY = 0.15;
/** Judges of whole exams find an echo of the key more often guessable than the fitted grades did. */
const ECHO_PENALTY = 0.15;
/** A symbol from a formula, a stressed denial, a numbered part of the text, or two names in one. */
const NO_NAME = /^\p{Lu}{1,2}$|^not? | \d+\.\d|\/ /u;

/** Whether the key is short enough to type, and the clue leaves some of it to be known. */
function hasFairKey({ term, text, show }: UnratedClue): boolean {
  const key = show(term);
  if (key === null || wordCount(key) > MAX_KEY_WORDS || NO_NAME.test(key)) return false;
  const isOneWord = term.words.length === 1 || key.includes('-');
  return isOneWord ? hintToTerm(text, key, []) < 2 : !isEchoed(key, text);
}

/** Every clue that could be shown. Most of them make no good question. */
export function findUnratedClues(
  analysis: Analysis,
  outlines: Outline[] = findOutlines(analysis),
): UnratedClue[] {
  return [...findMeanings(analysis, outlines), ...findBlanks(analysis)].filter(hasFairKey);
}

/** The clues that are worth asking in some form, and the best meaning of each term that has one. */
export function findClues(
  analysis: Analysis,
  outlines: Outline[],
  mayType: boolean,
): { clues: Clue[]; meanings: Map<Term, Clue> } {
  const rate = clueRater(analysis);
  const rated = findUnratedClues(analysis, outlines)
    .map((clue): Clue => {
      // Options that share the echo hide it, where a typed answer cannot.
      const isHinted = mayType && isHalfEchoed(clue.term.text, clue.text);
      const quality = rate(clue) - (isHinted ? ECHO_PENALTY : 0);
      const isMeaning = clue.definition !== undefined;
      return { ...clue, quality, isMeaning, isUnique: quality >= RATING.alone };
    })
    .filter(({ quality, stem }) => quality >= RATING.amongItsLike && !hasTypo(stem, analysis))
    .sort((a, b) => a.quality - b.quality);
  const meanings = new Map(
    rated.filter(({ isMeaning }) => isMeaning).map((clue) => [clue.term, clue]),
  );
  const isOutdone = ({ term, sentence, quality }: Clue): boolean => {
    const meaning = meanings.get(term);
    return (
      meaning?.sentence === sentence &&
      meaning.isUnique &&
      meaning.quality > quality - MEANING_LEEWAY
    );
  };
  const blanks = rated.filter((clue) => !clue.isMeaning && clue.isUnique && !isOutdone(clue));
  return { clues: [...meanings.values(), ...blanks], meanings };
}
