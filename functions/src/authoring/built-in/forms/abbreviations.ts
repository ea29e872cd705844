import type { Sentence } from '../../analysis/sentences';
import { isFunctionWord, phraseKey } from '../../words';
import { candidateOf, shortAnswer, type Analysis, type Candidate } from '../candidate';

const SHORT = String.raw`(?<![\p{L}\d])(\p{Lu}\p{L}{1,4}\p{Lu})s?`;
const AFTER_ITS_WORDS = new RegExp(String.raw`(?:\(| or )${SHORT}(?!\p{L})`, 'gu');
const BEFORE_ITS_WORDS = new RegExp(
  String.raw`${SHORT}(?: \(|: | [–-] | stands for )(\p{L}+(?:[ -]\p{L}+){1,6})(?:[).,]|$)`,
  'gu',
);
/** An abbreviation that the file hardly uses is trivia, and so is an exam full of them. */
const MIN_USES = 2;
const MAX_PER_FILE = 2;

/** The last words of `text`, if their initials spell the abbreviation. Small words may be skipped. */
function spelling(abbreviation: string, text: string): string | null {
  const found = [...text.matchAll(/\p{L}+/gu)];
  let left = abbreviation.toLowerCase();
  for (const word of found.reverse()) {
    const lower = word[0].toLowerCase();
    // The O of OPEC is not that of "of".
    const isSmallFirst = left.length === 1 && isFunctionWord(lower);
    if (left.endsWith(lower.charAt(0)) && !isSmallFirst) left = left.slice(0, -1);
    else if (!isFunctionWord(lower) || left.length === abbreviation.length) return null;
    if (left === '') return text.slice(word.index).trim();
  }
  return null;
}

/** The abbreviations that a sentence spells out. */
export function spellingsIn(
  sentence: Sentence,
): { short: string; long: string; sentence: Sentence }[] {
  const { text } = sentence;
  const pairs = [
    ...[...text.matchAll(AFTER_ITS_WORDS)].map((match) => [match[1], text.slice(0, match.index)]),
    ...[...text.matchAll(BEFORE_ITS_WORDS)].map((match) => match.slice(1)),
  ];
  return pairs.flatMap(([short = '', words = '']) => {
    const long = spelling(short, words);
    return long && /^[\p{L} -]+$/u.test(long) ? [{ short, long, sentence }] : [];
  });
}

/** What the file's most used abbreviations stand for. */
export function abbreviationCandidates({
  sentences,
  terms,
  isSparse,
  wording: { askInFull },
}: Analysis): Candidate[] {
  // A chapter abbreviates many names in passing, where a slide has room only for those that matter.
  if (!askInFull || !isSparse) return [];
  const firsts = new Map(
    sentences
      .flatMap(spellingsIn)
      .reverse()
      .map((each) => [each.short, each]),
  );
  return [...firsts.values()]
    .map((each) => {
      const use = new RegExp(`\\b${each.short}s?\\b`);
      const uses = sentences.filter(({ text }) => text.includes(each.short) && use.test(text));
      return { ...each, uses: uses.length };
    })
    .filter(({ uses }) => uses >= MIN_USES)
    .sort((a, b) => b.uses - a.uses)
    .slice(0, MAX_PER_FILE)
    .map(({ short, long, sentence }) => {
      const isPlural = sentence.text.includes(`${short}s`);
      const answers = [isPlural ? long.replace(/s$/, '') : long, long];
      const draft = shortAnswer(askInFull(short), answers, `${short}: ${long}.`);
      const isTerm = (name: string): boolean => terms.some(({ key }) => key === phraseKey(name));
      const subject = phraseKey(isTerm(short) && !isTerm(long) ? short : long);
      return candidateOf(sentence, sentence.quote, 0.7, [draft], subject);
    });
}
