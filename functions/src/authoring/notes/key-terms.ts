import type { Definition } from '../built-in/definition';
import { findDefinitions } from '../built-in/definitions';
import { readsAlone, statesAFact, type Prose } from '../built-in/prose';
import type { Sentence } from '../built-in/sentences';
import { capitalise, withoutQuotes, withoutStop, withStop, wordCount } from '../built-in/text';
import { isFunctionWord, keyContains, mentions, phraseKey, words } from '../words';
import { groupBy } from './entry';
import { withContext } from './note-prose';

export interface KeyTerm {
  term: string;
  /** Other names that the text gives it. */
  aliases: string[];
  /** What the text says it is: a definition, or else the sentence that explains it best. */
  meaning: string;
  isDefined: boolean;
  sentence: Sentence;
  /** Higher for a term that the author stresses and comes back to. */
  weight: number;
}

/** One place where the text seems to teach a term. */
interface Sighting {
  term: string;
  sentence: Sentence;
  /** How sure it is that this is a term, from 0 to 1. */
  confidence: number;
  definition?: Definition;
}

const SURE_CONFIDENCE = 0.7;
/** An unstressed "X is a Y" counts as a definition only of something that the text keeps using. */
const MIN_USES_IF_UNSURE = 3;
const MAX_TERM_WORDS = 6;
const NEARBY_SENTENCES = 4;
const EMPHASIS = /^(?:fig|table|not|never|always|only|all|must|very|if)$/;

const keyOf = (term: string): string => phraseKey(term.replace(/\s*[(（].*/, ''));

function meaningOf({ description, form, scope, term }: Definition): string {
  if (form === 'condition') return `${capitalise(scope)} is ${term} if ${description}`;
  return scope ? `${capitalise(scope)}, ${description}` : capitalise(description);
}

function couldBeTerm(term: string, { language }: Prose): boolean {
  const parts = words(term);
  const isWordy = /\p{L}{2}/u.test(term) && !/[=<>{}?!:;]/.test(term) && !/^\d/.test(term);
  if (!isWordy || wordCount(term) > MAX_TERM_WORDS || language.labels?.test(term)) return false;
  return !isFunctionWord(parts.at(-1) ?? '') && !EMPHASIS.test(parts[0] ?? '');
}

/** Bold words inside a full sentence, which is how textbooks introduce a term. */
function stressed(sentence: Sentence, prose: Prose): Sighting[] {
  if (sentence.block.kind === 'table-row' || /[?？]$/.test(sentence.text)) return [];
  return sentence.bold
    .map((stretch) => withoutQuotes(withoutStop(stretch)))
    .filter((term) => couldBeTerm(term, prose) && wordCount(sentence.text) >= wordCount(term) + 4)
    .map((term) => ({ term, sentence, confidence: 0.9 }));
}

function opensWith({ text }: Sentence, key: string): boolean {
  return `${phraseKey(text)} `.startsWith(`${key} `);
}

/** A short heading names a concept when a sentence under it opens with that name. */
function headed(sentence: Sentence, prose: Prose): Sighting[] {
  const term = sentence.passage.heading.replace(/^the /i, '');
  const isTerm =
    wordCount(term) <= 4 && opensWith(sentence, keyOf(term)) && couldBeTerm(term, prose);
  return isTerm && statesAFact(sentence, prose) ? [{ term, sentence, confidence: 0.5 }] : [];
}

function defined(prose: Prose): Sighting[] {
  const definitions = findDefinitions(prose);
  // "Effect on price: …" under every worked example is a label, not a term.
  const isLabel = ({ form, term, description }: Definition): boolean =>
    form === 'gloss' &&
    !prose.sentences.some(({ bold }) => bold.includes(term)) &&
    (mentions(description, term) ||
      definitions.some(
        (other) => other.term === term && other.form === form && other.description !== description,
      ));
  return definitions
    .filter((definition) => !(prose.tag && isLabel(definition)))
    .map((definition) => ({ ...definition, definition }));
}

function isGoodDefinition({ definition }: Sighting, prose: Prose): boolean {
  if (!definition || wordCount(definition.description) < 5) return false;
  return readsAlone(definition.description, prose);
}

/** Where a term is only named in passing, a sentence just after it often says what it is. */
function explaining({ term, sentence }: Sighting, prose: Prose): Sentence {
  const key = keyOf(term);
  const names = /\b(?:call(?:s|ed)?|known as|termed|means?|meaning|refers?)\b/.test(sentence.text);
  if (names || opensWith(sentence, key)) return sentence;
  const next = prose.sentences.find(
    (other) =>
      other.index > sentence.index &&
      other.index <= sentence.index + NEARBY_SENTENCES &&
      opensWith(other, key) &&
      statesAFact(other, prose),
  );
  return next && wordCount(sentence.text) < wordCount(next.text) + 6 ? next : sentence;
}

function toKeyTerm(sightings: Sighting[], uses: number, prose: Prose): KeyTerm | null {
  const ranked = sightings.toSorted((a, b) => b.confidence - a.confidence);
  const [first] = ranked;
  if (!first || (first.confidence < SURE_CONFIDENCE && uses < MIN_USES_IF_UNSURE)) return null;
  // A passing "X is a Y" on another page says less than the sentence that introduces X.
  const best = ranked
    .filter(
      ({ confidence, sentence }) =>
        confidence >= SURE_CONFIDENCE || sentence.passage === first.sentence.passage,
    )
    .find((sighting) => isGoodDefinition(sighting, prose));
  if (!best && first.definition && first.confidence < SURE_CONFIDENCE) return null;
  const sentence = best?.sentence ?? explaining(first, prose);
  const meaning = best?.definition ? meaningOf(best.definition) : withContext(sentence, prose);
  if (mentions(first.term, meaning)) return null;
  const aliases = ranked.flatMap(({ definition }) => definition?.aliases ?? []);
  return {
    term: capitalise(first.term),
    aliases: [...new Set(aliases)].filter(
      (alias) => wordCount(alias) <= 4 && !mentions(first.term, alias),
    ),
    meaning: withStop(meaning),
    isDefined: best !== undefined,
    sentence,
    weight: first.confidence * 2 + Math.log1p(uses),
  };
}

export function termLabel({ term, aliases }: KeyTerm): string {
  return aliases.length > 0 ? `${term} (${aliases.join(', ')})` : term;
}

/** The concepts of a text, each once, in reading order. */
export function keyTerms(prose: Prose): KeyTerm[] {
  const sentenceKeys = prose.sentences.map(({ text }) => phraseKey(text));
  const sightings = [
    ...defined(prose),
    ...prose.sentences.flatMap((sentence) => [
      ...stressed(sentence, prose),
      ...headed(sentence, prose),
    ]),
  ];
  const terms = groupBy(sightings, ({ term }) => keyOf(term)).flatMap(([key, own]) => {
    const uses = sentenceKeys.filter((text) => keyContains(text, key)).length;
    return toKeyTerm(own, uses, prose) ?? [];
  });
  const aliasKeys = new Set(terms.flatMap(({ aliases }) => aliases.map(keyOf)));
  return terms
    .filter(({ term, isDefined }) => isDefined || !aliasKeys.has(keyOf(term)))
    .sort((a, b) => a.sentence.index - b.sentence.index);
}
