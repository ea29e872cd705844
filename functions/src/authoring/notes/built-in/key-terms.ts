import type { Definition } from '../../analysis/definition';
import { isTechnical } from '../../analysis/english/lexicon';
import { readsAlone, statesAFact, type Prose } from '../../analysis/prose';
import type { Sentence } from '../../analysis/sentences';
import type { Term } from '../../analysis/term';
import { rankTerms } from '../../analysis/terms';
import { capitalise, isGarbled, withStop, wordCount } from '../../analysis/text';
import {
  contentStems,
  escapeRegExp,
  isFunctionWord,
  mentions,
  phraseKey,
  words,
} from '../../words';
import { marksItsTerms, withCuedTerms } from './cued-terms';
import { groupBy } from '../entry';
import { isCaption, isTerse, isWorthNoting } from './key-points';
import { withContext } from './with-context';

export interface KeyTerm {
  term: string;
  /** Other names that the text gives it. */
  aliases: string[];
  /** What the text says it is: a definition, or else the sentence that explains it best. */
  meaning: string;
  /** A `slide` is a title with the first point under it. */
  basis: 'definition' | 'person' | 'sentence' | 'slide';
  sentence: Sentence;
  /** From 0 to 1: higher for a term that the author stresses and comes back to. */
  weight: number;
  /** How many sentences name it. */
  uses: number;
}

const SURE_CONFIDENCE = 0.7;
/** A term that is neither in bold nor plainly defined must be one that the text keeps using. */
const MIN_USES = 3;
const MAX_MEANING_WORDS = 60;
const NEARBY_SENTENCES = 4;
/** A piece of a formula, or a label such as "Advanced note". */
const NOT_A_TERM = /[−+*^] | [−+*^]|^\p{Lu}\. |\b(?:notes?|tips?|remarks?)$/u;
const NAMING = /\b(?:call(?:s|ed)?|known a[st]|termed|means?|meaning|refers?|said to be)\b/;
/** Signs that an English definition was cut in the wrong place, or is only an opinion. */
const BAD_PHRASE =
  /\b(?:that|which|the|an?|as|like)$|^an? (?:\w+ly )?important\b|^(?:(?!\b(?:that|which|who|when|if)\b).)* (?:(?:is|are) an?|refers to) /i;
/** After a colon: a quotation, a function call, or the rest of a title. */
const BAD_GLOSS = /^[“"]|^\w+\(|^(?:\p{Lu}\S* ?)+$/u;

function meaningOf({ description, form, scope, term }: Definition): string {
  if (form === 'condition') return `${capitalise(scope)} is ${term} if ${description}`;
  const isScoped = scope !== '' && !/^in (?:contrast|addition|fact)/i.test(scope);
  return isScoped ? `${capitalise(scope)}, ${description}` : capitalise(description);
}

function readsAsDefinition(
  { description, form, term, sentence }: Definition,
  prose: Prose,
): boolean {
  const length = wordCount(description);
  if (length < 3 || length > MAX_MEANING_WORDS || !readsAlone(description, prose)) return false;
  if (form !== 'gloss') return length > 3 && !BAD_PHRASE.test(description);
  const isHeaderRow = sentence.block.cells !== undefined && sentence.bold.length > 1;
  // "Effect on price: the effect is…" is a label, not a term.
  const echoes = prose.tag !== null && mentions(description, words(term)[0] ?? '');
  const isBold = sentence.bold.some((stretch) => mentions(stretch, term));
  const isLabel = !isBold && (echoes || wordCount(term) > 4);
  return !isHeaderRow && !isLabel && !BAD_GLOSS.test(description);
}

function opensWith({ text }: Sentence, { key }: Term): boolean {
  return `${phraseKey(text)} `.startsWith(`${key} `);
}

/** Where a term is only named in passing, a sentence just after it often says what it is. */
function explainingBold(term: Term, prose: Prose): Sentence | undefined {
  const { introduction, sentences } = term;
  const first =
    sentences.find(({ bold }) => bold.some((each) => mentions(each, term.text))) ?? introduction;
  if (isCaption(first)) return asSubject(term, prose);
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
  if (!prose.tag || wordCount(text) > 1 || category === 'person') return true;
  return category !== 'name' && (isHeading || isTechnical(text.toLowerCase()));
}

/** The first statement that has the term as its subject. A dated one usually says what it was. */
function asSubject(term: Term, prose: Prose): Sentence | undefined {
  const own = term.sentences.filter(
    (each) =>
      opensWith(each, term) &&
      !/^(?:\S+ ){0,2}\S+['’]s? /.test(each.text) &&
      statesAFact(each, prose),
  );
  return own.find(({ text }) => /^\D{0,50}\d{4}/.test(text)) ?? own[0];
}

function explainingSentence(term: Term, prose: Prose, isUnmarked: boolean): Sentence | undefined {
  const { definition, isBold, isHeading, category, sentences } = term;
  if (isBold) return explainingBold(term, prose);
  if (definition && definition.form !== 'gloss' && definition.confidence >= SURE_CONFIDENCE) {
    return definition.sentence;
  }
  // An author who marks terms has said which matter. Otherwise recurring subjects must do.
  const isSubject = isHeading || category === 'name' || (isUnmarked && category === 'noun');
  // A heading such as "Structure and Function" does not make terms of its everyday words.
  const isRecurring =
    sentences.length >= MIN_USES && isSpecific({ ...term, isHeading: false }, prose);
  return isSubject && isRecurring ? asSubject(term, prose) : undefined;
}

function toKeyTerm(term: Term, prose: Prose, isUnmarked: boolean): KeyTerm | null {
  const { definition, isBold, sentences, text, score } = term;
  if (words(text).every(isFunctionWord) || NOT_A_TERM.test(text)) return null;
  const aliases = (definition?.aliases ?? []).filter(
    (alias) => wordCount(alias) <= 4 && !mentions(text, alias),
  );
  // The author's own form agrees in number with the sentence that explains it.
  const bold = sentences.flatMap((each) => each.bold).find((each) => phraseKey(each) === term.key);
  const name =
    bold && /^[\p{L}\d][^:.,]*[\p{L}\d]$/u.test(bold) ? bold.replace(/^(?:the|an?) /i, '') : text;
  const named = { term: capitalise(name), aliases, weight: score, uses: sentences.length };
  if (definition && readsAsDefinition(definition, prose)) {
    const isLikely = isUnmarked
      ? term.category !== 'name' || isSpecific(term, prose)
      : sentences.length >= MIN_USES && isSpecific(term, prose);
    if (definition.confidence >= SURE_CONFIDENCE || isBold || isLikely) {
      const meaning = withStop(meaningOf(definition));
      const basis = term.category === 'person' ? 'person' : 'definition';
      return { ...named, meaning, basis, sentence: definition.sentence };
    }
  }
  const sentence = explainingSentence(term, prose, isUnmarked);
  if (!sentence?.isStatement || isGarbled(sentence.text)) return null;
  if (wordCount(sentence.text) < wordCount(text) + 4) return null;
  const isEntry = definition?.form === 'gloss' && definition.sentence === sentence;
  const meaning = isEntry ? capitalise(definition.description) : withContext(sentence, prose);
  return { ...named, meaning: withStop(meaning), basis: 'sentence', sentence };
}

/** On slides the concepts are the short titles, where no term has the slide's name already. */
function slideTitles(prose: Prose, terms: KeyTerm[]): KeyTerm[] {
  const pages = new Set(prose.passages.map(({ page }) => page));
  if (!isTerse(prose.passages) || prose.passages.length > pages.size * 2) return [];
  const points = prose.sentences.filter((sentence) => isWorthNoting(sentence, prose));
  return groupBy(points, ({ passage }) => phraseKey(passage.heading)).flatMap(([key, own]) => {
    const [sentence] = own;
    const title = sentence?.passage.heading ?? '';
    const isName =
      wordCount(title) <= 4 && !/[?\d]/.test(title) && !prose.language.labels?.test(title);
    const isTaken = terms.some(
      (each) => phraseKey(each.term) === key || each.sentence.index === sentence?.index,
    );
    // The first letters are enough to find "conversion" in "convert".
    const said = phraseKey(own.map(({ text }) => text).join(' '));
    const isOnTitle = [...contentStems(title)].every((word) => said.includes(word.slice(0, 5)));
    if (!sentence || !isName || isTaken || !isOnTitle || key === '') return [];
    const meaning = own
      .slice(0, 2)
      .map(({ text }) => withStop(text))
      .join(' ');
    return [
      {
        term: title,
        aliases: [],
        meaning,
        basis: 'slide' as const,
        sentence,
        weight: 0.3,
        uses: 1,
      },
    ];
  });
}

export function termLabel({ term, aliases }: KeyTerm): string {
  return aliases.length > 0 ? `${term} (${aliases.join(', ')})` : term;
}

/** The concepts of a text, each once, in reading order. */
export function keyTerms(prose: Prose): KeyTerm[] {
  const isUnmarked = !marksItsTerms(prose);
  const terms = rankTerms(isUnmarked ? withCuedTerms(prose) : prose).terms.flatMap(
    (term) => toKeyTerm(term, prose, isUnmarked) ?? [],
  );
  // "Cell" has no entry of its own in the sentence that teaches "stem cell".
  const isPartOfAnother = ({ term, basis, sentence }: KeyTerm): boolean =>
    basis === 'sentence' &&
    terms.some(
      (other) =>
        other.sentence === sentence &&
        other.term !== term &&
        mentions(other.term, term) &&
        !mentions(sentence.text.replace(new RegExp(escapeRegExp(other.term), 'gi'), ''), term),
    );
  const whole = terms.filter((term) => !isPartOfAnother(term));
  return [...whole, ...slideTitles(prose, terms)].sort(
    (a, b) => a.sentence.index - b.sentence.index,
  );
}
