import { contentStems, coverage, keyContains, phraseKey } from '../words';
import type { Study, Style } from './lead';
import type { Sentence } from './sentences';
import type { Term } from './term';
import { capitalise } from './text';

export interface Asked {
  key: Term;
  sentence: Sentence;
  /** The words that the stem says of the key. */
  clue: string;
  /** A term as an option; null when it has no form that fits the stem. */
  show: (term: Term) => string | null;
  /** Set when the clue is the key's definition, which no other defined term shares. */
  isDefinition?: boolean;
}

export interface Choice {
  key: string;
  distractors: string[];
  /** The terms behind the distractors. */
  rivals: Term[];
}

const MIN_LIKENESS = 1.3;
const SORT_OF =
  /\b(?:types?|kinds?|forms?|examples?|variants?|case) of|such as|includ|called|known as|synonym|same as|\bor\b/i;

function initials(key: string): string {
  return key
    .split(' ')
    .map((word) => word[0])
    .join('');
}

/** One thing under two names, or a thing and a sort of it: either could be defended for the other. */
function areAkin(a: Term, b: Term): boolean {
  const [names, others] = [
    [a.key, ...a.aliases],
    [b.key, ...b.aliases],
  ];
  const overlaps = (x: string, y: string): boolean =>
    keyContains(x, y) ||
    initials(x) === y ||
    (!x.includes(' ') && y.length > 4 && x.startsWith(y) && x.length < y.length + 5);
  if (names.some((x) => others.some((y) => overlaps(x, y) || overlaps(y, x)))) return true;
  const isSortOf = (sort: Term, general: Term): boolean => {
    const genus =
      sort.definition?.description.split(/ (?:that|which|in|where|who|used|with|for|by) |,/)[0] ??
      '';
    return keyContains(phraseKey(genus), general.key);
  };
  return isSortOf(a, b) || isSortOf(b, a);
}

/** Whether the text says of `rival` much of what the stem says of the key. */
function textSupports(
  rival: Term,
  { key, clue, sentence, isDefinition }: Asked,
  study: Study,
): boolean {
  const clueStems = contentStems(clue);
  const ownMeaning = isDefinition && rival.definition;
  if (ownMeaning) {
    const isNamedTogether =
      rival.introduction === sentence && phraseKey(ownMeaning.description) === phraseKey(clue);
    const isLinked = rival.sentences.some(
      (other) => key.sentences.includes(other) && SORT_OF.test(other.text) && other !== sentence,
    );
    return (
      isNamedTogether ||
      (isLinked && rival.key.split(' ').at(-1) !== key.key.split(' ').at(-1)) ||
      coverage(clueStems, contentStems(ownMeaning.description)) > 0.9
    );
  }
  return rival.sentences.some((other) => {
    const next = study.sentences[other.index + 1];
    const runsOn = next && /^(?:it|they|this|these|he|she)\b/i.test(next.text);
    const said = runsOn ? new Set([...other.stems, ...next.stems]) : other.stems;
    const isLinked = key.sentences.includes(other) && SORT_OF.test(other.text);
    return other === sentence || isLinked || coverage(clueStems, said) >= 0.5;
  });
}

function kindLikeness(a: string[], b: string[]): number {
  const dot = (x: string[], y: string[]): number =>
    x.reduce((sum, kind) => sum + y.filter((other) => other === kind).length, 0);
  return a.length && b.length ? dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) : 0.3;
}

/** How easily a student who half knows the topic could take one term for the other. */
function likeness(rival: Term, { key, sentence }: Asked): number {
  const [keyWords, rivalWords] = [key.key.split(' '), rival.key.split(' ')];
  const distance = Math.abs(rival.introduction.index - sentence.index);
  const sharesHead = keyWords.at(-1) === rivalWords.at(-1);
  const sharesWord = keyWords.some((word) => word.length > 2 && rivalWords.includes(word));
  const sharesEnding = key.text.slice(-3) === rival.text.slice(-3);
  const isProper = key.category === 'person' || key.category === 'place';
  return (
    (isProper ? 1.2 : 1.6 * kindLikeness(key.kinds, rival.kinds)) +
    (sharesHead ? 1 : sharesWord || sharesEnding ? 0.5 : 0) +
    0.7 * Math.exp(-distance / 40) +
    (rival.introduction.passage.topic === sentence.passage.topic ? 0.5 : 0) +
    0.5 * coverage(key.introduction.stems, rival.introduction.stems) +
    0.8 * Math.min(rival.score, 0.7) +
    (keyWords.length > 1 === rivalWords.length > 1 ? 0.15 : 0)
  );
}

/**
 * Takes the best of the ranked options such that the key's length falls at a random rank among
 * them, so that neither the longest nor the shortest is a good guess.
 */
function withRandomKeyRank<T extends { text: string; score: number }>(
  ranked: T[],
  key: string,
  style: Style,
): T[] {
  const count = style.distractorCount;
  const floor = (ranked[count - 1]?.score ?? 0) - 0.45;
  const close = ranked.filter(({ score }) => score >= floor);
  const longerCount = Math.floor(style.random() * (count + 1));
  const longer = close.filter(({ text }) => text.length > key.length).slice(0, longerCount);
  const shorter = close
    .filter(({ text }) => text.length <= key.length)
    .slice(0, count - longerCount);
  return [...new Set([...longer, ...shorter, ...ranked])].slice(0, count);
}

/** Wrong options of the key's own kind from the same document; null when too few are safe. */
export function chooseDistractors(asked: Asked, study: Study, style: Style): Choice | null {
  const key = asked.show(asked.key);
  if (key === null) return null;
  const clueKey = phraseKey(asked.clue);
  const noise = { easy: 0.9, medium: 0.35, hard: 0.1 }[style.difficulty];
  const candidates = study.terms
    .filter((term) => term !== asked.key && term.category === asked.key.category)
    .filter((term) => term.score >= Math.min(0.35, asked.key.score - 0.1))
    .map((term) => ({ term, score: likeness(term, asked) }))
    .filter(({ score }) => score >= MIN_LIKENESS)
    .map(({ term, score }) => ({
      term,
      score: score + noise * style.random() - 0.12 * (style.optionUses.get(term.text) ?? 0),
    }))
    .sort((a, b) => b.score - a.score);

  const ranked: { term: Term; text: string; score: number }[] = [];
  for (const { term, score } of candidates) {
    const text = asked.show(term);
    if (text === null || keyContains(clueKey, term.key) || areAkin(term, asked.key)) continue;
    if (
      ranked.some(
        (other) =>
          other.text === text ||
          other.term.aliases.includes(term.key) ||
          term.aliases.includes(other.term.key),
      )
    )
      continue;
    if (!textSupports(term, asked, study) && ranked.push({ term, text, score }) >= 8) break;
  }
  if (ranked.length < style.distractorCount) return null;

  const chosen = withRandomKeyRank(ranked, key, style);
  const options = [key, ...chosen.map(({ text }) => text)];
  // One option with a capital, or one without, would catch the eye.
  const isMixed =
    style.distractorCount > 1 && options.some((option) => /^\p{Lu}\p{Ll}/u.test(option));
  const [shownKey = key, ...distractors] = isMixed ? options.map(capitalise) : options;
  return { key: shownKey, distractors, rivals: chosen.map(({ term }) => term) };
}
