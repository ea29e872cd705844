import { addressesReader } from '../../analysis/english/stands-alone';
import { readsAlone, type Prose } from '../../analysis/prose';
import type { Sentence } from '../../analysis/sentences';
import { wordCount } from '../../analysis/text';
import type { Passage } from '../../plan';
import { contentStems, coverage, keyContains, phraseKey } from '../../words';
import { groupBy, spreadBest } from '../entry';
import type { KeyTerm } from './key-terms';

/** A text with what has been worked out about it, which every kind of entry draws on. */
export interface Study {
  prose: Prose;
  terms: KeyTerm[];
  /** Whether dates are its subject matter, rather than details of its examples. */
  isChronicle: boolean;
  scoreOf: (sentence: Sentence) => number;
}

const SAYS_THE_SAME = 0.7;
const CHRONICLE_SHARE = 0.08;
const YEAR = /\b(?:1\d|20)\d\d\b/;
const ASIDE =
  /\b(?:for example|for instance|such as when|analog|imagine|like a|say,|is an example of)|[“"]/i;
const WORKED_EXAMPLE = /[$€£]\s?\d|\p{Lu}[₀-₉]|\b(?:point|curve|step|row|column) [A-Z\d]\b/u;
const NO_STATEMENT =
  /^(?:answer|solution|step \d|figure|table|following is|here is|(?:read|watch|visit|view|click|draw|see|look|try|explore|decide|compare|identify|find|pick|explain|state|describe|discuss|calculate|think)\b)|credit:/i;
/** What follows these holds for the case just described, and may be false without it. */
const FOLLOWS_ON =
  /^(?:in other words|in (?:this|that) case|as a result|consequently|therefore|thus|hence|instead|rather|then|so)\b/i;
/** The subject is a picture, or a title of several capitalised words. */
const CAPTION =
  /^(?:(?:The|This|An?) (?:\S+ ){0,3}(?:print|painting|engraving|image|photo\w*|picture|scene|cartoon|portrait|micrograph)|(?:\p{Lu}\S* ){3}[^.]{0,60}?),? (?:shows|depicts|portrays|represents)\b/u;
const NARRATION =
  /\b(?:I|[Mm]y|me)\b|\b(?:[Ww]e|[Yy]ou)(?:['’]ll| (?:will (?:see|learn|look|discuss|study|explore|return|cover)|shall|may|might|have seen|saw|learned|discussed|begin|start|turn))\b/;
/** Below this many characters to a passage, a file is slides or a crib sheet rather than prose. */
const TERSE_PASSAGE_CHARS = 450;

function tally(groups: Iterable<string>[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const group of groups)
    for (const stem of group) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return counts;
}

/** How much of each sentence is the vocabulary of its section, from 0 to 1. */
function typicality({ sentences }: Prose): Map<Sentence, number> {
  const stemsByPassage = (own: Sentence[]): Set<string>[] =>
    groupBy(own, ({ passage }) => `${passage.page} ${passage.heading}`).map(
      ([, group]) => new Set(group.flatMap(({ stems }) => [...stems])),
    );
  const everywhere = tally(sentences.map(({ stems }) => stems));
  const scores = new Map<Sentence, number>();
  for (const [, own] of groupBy(sentences, ({ passage }) => passage.topic)) {
    // Counted by passage, because an example repeats its own words in one place only.
    const here = tally(stemsByPassage(own));
    const weight = (stem: string): number =>
      Math.log(0.5 + (here.get(stem) ?? 1)) *
      Math.sqrt(Math.log(1 + sentences.length / (everywhere.get(stem) ?? 1)));
    const sums = own.map(
      ({ stems }) =>
        [...stems].reduce((sum, stem) => sum + weight(stem), 0) / Math.max(8, stems.size),
    );
    const top = sums.reduce((most, each) => Math.max(most, each), Number.EPSILON);
    own.forEach((sentence, index) => scores.set(sentence, (sums[index] ?? 0) / top));
  }
  return scores;
}

/** A sentence is central when it uses its section's words, names its heading, or teaches a term. */
export function study(prose: Prose, terms: KeyTerm[]): Study {
  const dated = prose.sentences.filter(({ text }) => YEAR.test(text));
  const isChronicle = dated.length >= prose.sentences.length * CHRONICLE_SHARE;
  // Teaching a term counts for more the more often the text goes on to use it.
  const teaching = new Map(
    terms.map(({ sentence, uses }) => [
      sentence.index,
      0.2 + Math.min(0.6, Math.log2(uses + 1) / 7),
    ]),
  );
  const termKeys = terms.map(({ term }) => phraseKey(term));
  const scores = typicality(prose);
  for (const [sentence, typical] of scores) {
    const { block, quote, passage, stems, text } = sentence;
    const key = phraseKey(text);
    const hasNames = prose.tag !== null && /\p{Ll} \p{Lu}\p{Ll}/u.test(text);
    const signs: [boolean, number][] = [
      [true, teaching.get(sentence.index) ?? 0],
      [termKeys.some((term) => keyContains(key, term)), 0.15],
      [block.text.startsWith(quote), 0.1],
      [YEAR.test(text), isChronicle ? 0.2 : -0.2],
      [hasNames, isChronicle ? 0.1 : -0.1],
      [addressesReader(text), -0.25],
      [ASIDE.test(text), -0.3],
      [WORKED_EXAMPLE.test(text), -0.5],
      [wordCount(text) > 38 || wordCount(text) < 9, -0.2],
    ];
    const bonus = signs.reduce((sum, [holds, value]) => sum + (holds ? value : 0), 0);
    scores.set(sentence, typical + coverage(contentStems(passage.heading), stems) * 0.3 + bonus);
  }
  return { prose, terms, isChronicle, scoreOf: (sentence) => scores.get(sentence) ?? 0 };
}

export function isCaption({ text }: Sentence): boolean {
  return CAPTION.test(text);
}

/** Unlike a question, a note can keep "we define a function with def": only narration is dropped. */
export function isWorthNoting(sentence: Sentence, prose: Prose): boolean {
  const { text, quote, bold, isStatement, inExample } = sentence;
  if (isCaption(sentence) || (bold.length === 0 && FOLLOWS_ON.test(quote))) return false;
  const length = wordCount(text);
  if (
    !isStatement ||
    inExample ||
    length < 6 ||
    length > 50 ||
    /^[(“"]|^\p{Ll}[^:]*$/u.test(text)
  ) {
    return false;
  }
  return !NO_STATEMENT.test(text) && !NARRATION.test(text) && readsAlone(text, prose);
}

function withoutRepeats(sentences: Sentence[]): Sentence[] {
  const kept: Sentence[] = [];
  for (const sentence of sentences) {
    const repeats = kept.some(({ stems }) => coverage(sentence.stems, stems) >= SAYS_THE_SAME);
    if (!repeats) kept.push(sentence);
  }
  return kept;
}

function bestOf(sentences: Sentence[], count: number, { scoreOf }: Study): Sentence[] {
  const best = new Set(sentences.toSorted((a, b) => scoreOf(b) - scoreOf(a)).slice(0, count));
  return sentences.filter((sentence) => best.has(sentence));
}

export function isTerse(passages: Passage[]): boolean {
  const chars = passages.reduce((sum, { text }) => sum + text.length, 0);
  return chars < passages.length * TERSE_PASSAGE_CHARS;
}

/** Slides have been boiled down by their author already, so every one keeps its best points. */
export function slidePoints(studied: Study, perSlide: number, most: number): Sentence[] {
  const facts = studied.prose.sentences.filter((each) => isWorthNoting(each, studied.prose));
  const slides = groupBy(facts, ({ passage }) => `${passage.page} ${passage.heading}`);
  const points = slides.flatMap(([, own]) => bestOf(own, perSlide, studied));
  return withoutRepeats(spreadBest(points, most, studied.scoreOf));
}

/**
 * About `count` sentences that say most. A topic's share follows how many of the file's best
 * sentences it holds, so that a long run of examples gets little; but it gets at least one.
 */
export function keyPoints(studied: Study, count: number): Sentence[] {
  const { prose, scoreOf } = studied;
  const facts = new Set(prose.sentences.filter((sentence) => isWorthNoting(sentence, prose)));
  const strong = new Set(bestOf([...facts], Math.round(count * 1.5), studied));
  return groupBy(prose.sentences, ({ passage }) => passage.topic).flatMap(([, own]) => {
    const pool = own.filter((sentence) => strong.has(sentence));
    const share = Math.max(1, Math.round((count * pool.length) / strong.size));
    if (pool.length > 0) return withoutRepeats(spreadBest(pool, share, scoreOf));
    const weak = own.filter((sentence) => facts.has(sentence));
    return bestOf(weak, 1, studied);
  });
}
