import type { Definition } from '../built-in/definition';
import { isTechnical } from '../built-in/english/lexicon';
import { readsAlone, statesAFact, type Prose } from '../built-in/prose';
import type { Sentence } from '../built-in/sentences';
import type { Term } from '../built-in/term';
import { rankTerms } from '../built-in/terms';
import { capitalise, isGarbled, withStop, wordCount } from '../built-in/text';
import { isFunctionWord, mentions, phraseKey, words } from '../words';
import { withContext } from './note-prose';

export interface KeyTerm {
  term: string;
  /** Other names that the text gives it. */
  aliases: string[];
  /** What the text says it is: a definition, or else the sentence that explains it best. */
  meaning: string;
  isDefined: boolean;
  sentence: Sentence;
  /** From 0 to 1: higher for a term that the author stresses and comes back to. */
  weight: number;
}

const SURE_CONFIDENCE = 0.7;
/** A term that is neither in bold nor plainly defined must be one that the text keeps using. */
const MIN_USES = 3;
const MAX_MEANING_WORDS = 60;
const NEARBY_SENTENCES = 4;
const NAMING = /\b(?:call(?:s|ed)?|known a[st]|termed|means?|meaning|refers?|said to be)\b/;
/** A quotation, an opinion, a function call, or a main clause that was swallowed by mistake. */
const NO_DESCRIPTION =
  /^[“"]|^an? (?:\w+ly )?important\b|^\w+\(|^(?:(?!\b(?:that|which|who|when|if|and)\b).)* (?:is|are) an? /i;

function meaningOf({ description, form, scope, term }: Definition): string {
  if (form === 'condition') return `${capitalise(scope)} is ${term} if ${description}`;
  const isScoped = scope !== '' && !/^in (?:contrast|addition|fact)/i.test(scope);
  return isScoped ? `${capitalise(scope)}, ${description}` : capitalise(description);
}

function readsAsDefinition(
  { description, form, term, sentence }: Definition,
  prose: Prose,
): boolean {
  const isCutShort = prose.tag !== null && /\b(?:that|which|the|an?|as|like)$/.test(description);
  const isLongEnough = wordCount(description) >= (form === 'gloss' ? 3 : 4);
  if (isCutShort || !isLongEnough || wordCount(description) > MAX_MEANING_WORDS) return false;
  // A table's header row, all in bold, defines nothing.
  if (sentence.block.cells && sentence.bold.length > 1) return false;
  const isLabel =
    prose.tag !== null && form === 'gloss' && mentions(description, words(term)[0] ?? '');
  if (isLabel && !sentence.bold.includes(term)) return false;
  return (
    (form === 'gloss' || !NO_DESCRIPTION.test(description)) &&
    !/^[“"]|^\w+\(/.test(description) &&
    readsAlone(description, prose)
  );
}

const opensWith = ({ text }: Sentence, { key }: Term): boolean =>
  `${phraseKey(text)} `.startsWith(`${key} `);

/** Where a term is only named in passing, a sentence just after it often says what it is. */
function explainingBold(term: Term, prose: Prose): Sentence {
  const { introduction, sentences } = term;
  const first =
    sentences.find(({ bold }) => bold.some((each) => mentions(each, term.text))) ?? introduction;
  if (NAMING.test(first.text) || opensWith(first, term)) return first;
  const next = sentences.find(
    (other) =>
      other.index > first.index &&
      other.index <= first.index + NEARBY_SENTENCES &&
      opensWith(other, term) &&
      statesAFact(other, prose),
  );
  return next && wordCount(first.text) < wordCount(next.text) + 10 ? next : first;
}

/** "Tea" and "troops" are everyday words, whatever is said of them; "Tea Act" and "codon" are not. */
function isSpecific({ text, isHeading, category }: Term, prose: Prose): boolean {
  const isName = category === 'person' || category === 'name';
  return (
    !prose.tag || isHeading || isName || wordCount(text) > 1 || isTechnical(text.toLowerCase())
  );
}

function explanation(
  term: Term,
  prose: Prose,
): Pick<KeyTerm, 'meaning' | 'isDefined' | 'sentence'> | null {
  const { definition, isBold, isHeading, category, sentences } = term;
  const isRecurring = sentences.length >= MIN_USES && isSpecific(term, prose);
  if (definition && readsAsDefinition(definition, prose)) {
    const isMeant = definition.confidence >= SURE_CONFIDENCE || isBold || isRecurring;
    if (isMeant)
      return { meaning: meaningOf(definition), isDefined: true, sentence: definition.sentence };
  }
  const isNamed =
    definition && definition.form !== 'gloss' && definition.confidence >= SURE_CONFIDENCE;
  const isSubject = isRecurring && (isHeading || category === 'name');
  const subjectOf = (): Sentence | undefined =>
    sentences.find(
      (each) => (opensWith(each, term) || NAMING.test(each.text)) && statesAFact(each, prose),
    );
  const sentence = isBold
    ? explainingBold(term, prose)
    : isNamed
      ? definition.sentence
      : isSubject && subjectOf();
  if (!sentence || /[?？]$/.test(sentence.text) || isGarbled(sentence.text)) return null;
  if (sentence.block.cells || wordCount(sentence.text) < wordCount(term.text) + 4) return null;
  return { meaning: withContext(sentence, prose), isDefined: false, sentence };
}

export function termLabel({ term, aliases }: KeyTerm): string {
  return aliases.length > 0 ? `${term} (${aliases.join(', ')})` : term;
}

/** The concepts of a text, each once, in reading order. */
export function keyTerms(prose: Prose): KeyTerm[] {
  return rankTerms(prose)
    .terms.flatMap((term) => {
      const explained = words(term.text).every(isFunctionWord) ? null : explanation(term, prose);
      if (!explained) return [];
      const aliases = (term.definition?.aliases ?? []).filter(
        (alias) => wordCount(alias) <= 4 && !mentions(term.text, alias),
      );
      const meaning = withStop(explained.meaning);
      return [{ ...explained, term: capitalise(term.text), aliases, meaning, weight: term.score }];
    })
    .sort((a, b) => a.sentence.index - b.sentence.index);
}
