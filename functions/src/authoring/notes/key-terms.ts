import type { Definition } from '../built-in/definition';
import { findDefinitions } from '../built-in/definitions';
import { readsAlone, statesAFact, type Prose } from '../built-in/prose';
import type { Sentence } from '../built-in/sentences';
import { capitalise, withoutQuotes, withoutStop, withStop, wordCount } from '../built-in/text';
import { isFunctionWord, keyContains, mentions, phraseKey, words } from '../words';

export interface KeyTerm {
  term: string;
  /** What the text says it is: a definition, or else the sentence that introduces it. */
  meaning: string;
  isDefined: boolean;
  sentence: Sentence;
  /** Higher for a term that the author stresses and comes back to. */
  weight: number;
}

const SURE_CONFIDENCE = 0.7;
const MAX_TERM_WORDS = 6;

function meaningOf({ description, form, scope, term }: Definition): string {
  if (form === 'condition') return `${capitalise(scope)} is ${term} if ${description}`;
  return scope ? `${capitalise(scope)}, ${description}` : capitalise(description);
}

/** A sentence that leans on the one before it brings that one along. */
export function withContext(sentence: Sentence, prose: Prose): string {
  const before = prose.sentences.find(({ index }) => index === sentence.index - 1);
  const leans = !readsAlone(sentence.text, prose) || wordCount(sentence.text) < 9;
  const canLean = before?.block === sentence.block && before.isStatement;
  return leans && canLean ? `${before.text} ${sentence.text}` : sentence.text;
}

function couldBeTerm(term: string, { language }: Prose): boolean {
  const parts = words(term);
  const isWordy = /\p{L}{2}/u.test(term) && !/[=<>{}?!:;]/.test(term) && !/^\d/.test(term);
  if (!isWordy || wordCount(term) > MAX_TERM_WORDS || language.labels?.test(term)) return false;
  return (
    !isFunctionWord(parts.at(-1) ?? '') && !/^(?:fig|table|not|never|always)/i.test(parts[0] ?? '')
  );
}

/** Bold words inside a full sentence, which is how textbooks introduce a term. */
function stressedTerms(sentence: Sentence, prose: Prose): string[] {
  if (sentence.block.kind === 'table-row' || /[?？]$/.test(sentence.text)) return [];
  return sentence.bold
    .map((stretch) => withoutQuotes(withoutStop(stretch)))
    .filter((term) => couldBeTerm(term, prose) && wordCount(sentence.text) >= wordCount(term) + 4);
}

/** A short heading names a concept when a sentence under it opens with that name. */
function headingTerms(prose: Prose): { term: string; sentence: Sentence }[] {
  return prose.sentences.flatMap((sentence) => {
    const term = sentence.passage.heading.replace(/^the /i, '');
    const opens = `${phraseKey(sentence.text)} `.startsWith(`${phraseKey(term)} `);
    const isTerm = opens && wordCount(term) <= 4 && couldBeTerm(term, prose);
    return isTerm && statesAFact(sentence, prose) ? [{ term, sentence }] : [];
  });
}

const bareKey = (term: string): string => phraseKey(term.replace(/\s*[(（].*/, ''));

/** The concepts of a text, each once, in reading order. */
export function keyTerms(prose: Prose): KeyTerm[] {
  const sentenceKeys = prose.sentences.map(({ text }) => phraseKey(text));
  const usesOf = (key: string): number =>
    sentenceKeys.filter((text) => keyContains(text, key)).length;
  const found = new Map<string, KeyTerm>();
  const named = new Set<string>();
  const add = (entry: Omit<KeyTerm, 'weight'>, stress: number, aliases: string[] = []): void => {
    const key = bareKey(entry.term);
    if (named.has(key)) return;
    for (const name of [key, ...aliases.map(bareKey)]) named.add(name);
    const [term, meaning] = [capitalise(entry.term), withStop(entry.meaning)];
    found.set(key, { ...entry, term, meaning, weight: stress * 2 + Math.log1p(usesOf(key)) });
  };
  const define = (definition: Definition): void => {
    const { term, aliases, sentence, confidence, description } = definition;
    if (confidence < SURE_CONFIDENCE && usesOf(phraseKey(term)) < 3) return;
    const names = aliases.filter((alias) => wordCount(alias) <= 4);
    const isDefined = readsAlone(description, prose) && wordCount(description) >= 4;
    if (!isDefined && confidence < 1) return;
    const meaning = isDefined ? meaningOf(definition) : withContext(sentence, prose);
    const shown = names.length > 0 ? `${term} (${names.join(', ')})` : term;
    add({ term: shown, meaning, isDefined, sentence }, confidence, names);
  };

  const definitions = findDefinitions(prose).sort((a, b) => b.confidence - a.confidence);
  definitions.filter(({ confidence }) => confidence >= SURE_CONFIDENCE).forEach(define);
  for (const sentence of prose.sentences) {
    for (const term of stressedTerms(sentence, prose)) {
      add({ term, meaning: withContext(sentence, prose), isDefined: false, sentence }, 0.9);
    }
  }
  definitions.filter(({ confidence }) => confidence < SURE_CONFIDENCE).forEach(define);
  for (const { term, sentence } of headingTerms(prose)) {
    add({ term, meaning: sentence.text, isDefined: false, sentence }, 0.5);
  }
  return [...found.values()]
    .filter(({ meaning, term }) => !mentions(term, meaning))
    .sort((a, b) => a.sentence.index - b.sentence.index);
}
