import { isFunctionWord, phraseKey, words } from '../words';
import type { Definition } from './definition';
import { findDefinitions } from './definitions';
import { headNoun, nounPhrases } from './english/grammar';
import { canBe, isTechnical, kindsOf, sensesOf } from './english/lexicon';
import { findNames } from './english/names';
import { isPlural, type Tagger } from './english/tagger';
import { mentionFinder, outermost } from './mentions';
import { readsAlone, type Prose } from './prose';
import type { Sentence } from './sentences';
import type { Category, Mention, Term } from './term';
import { decapitalise, withoutQuotes, withoutStop, wordCount } from './text';

export interface Glossary {
  /** The most central first. */
  terms: Term[];
  /** The terms in a sentence, in order, with no overlaps. */
  mentionsIn: (sentence: Sentence) => Mention[];
}

/** From this score up, a term is worth being a question's answer. */
export const KEY_TERM_SCORE = 0.35;

const BRACKETED = /\s*[(（]([^()（）]*)[)）]?/;
const ALIAS_LEAD =
  /^(?:or|(?:also |sometimes |often )?(?:called|known as)|plural ?[=:]?|singular ?[=:]?) (?:the |an? )?/;

function plainTerm(text: string): string {
  return withoutQuotes(withoutStop(text.replace(BRACKETED, '').replace(/[\s–—-]+$/, ''))).replace(
    /^(?:[Tt]he|[Aa]n?) (?=\S\S)/,
    '',
  );
}

/** Gathers the candidates, each once, under its first name. */
class Candidates {
  readonly byKey = new Map<string, Term>();
  private readonly byAlias = new Map<string, Term>();

  add(raw: string, introduction: Sentence, category: Category = 'noun'): Term | null {
    const text = plainTerm(raw);
    const key = phraseKey(text);
    const parts = words(text);
    if (!/\p{L}{2}/u.test(text) || wordCount(text) > 6 || /[,;:=?!]/.test(text)) return null;
    if (isFunctionWord(parts.at(-1) ?? '') || (isFunctionWord(parts[0] ?? '') && parts.length > 2))
      return null;
    const term = this.byKey.get(key) ??
      this.byAlias.get(key) ?? {
        key,
        text,
        singular: null,
        plural: null,
        aliases: [],
        category,
        kinds: [],
        isBold: false,
        isHeading: false,
        definition: null,
        introduction,
        sentences: [],
        score: 0,
      };
    this.byKey.set(term.key, term);
    this.addAliases(term, BRACKETED.exec(raw)?.slice(1) ?? []);
    return term;
  }

  addAliases(term: Term, names: string[]): void {
    for (const name of names) {
      const key = phraseKey(name.replace(ALIAS_LEAD, ''));
      if (key.length < 2 || key === term.key || isFunctionWord(key) || wordCount(key) > 4) continue;
      term.aliases.push(key);
      this.byAlias.set(key, term);
    }
  }
}

function addDefined(candidates: Candidates, prose: Prose): void {
  const worth = (definition: Definition): number =>
    definition.confidence + (readsAlone(definition.description, prose) ? 0.25 : 0);
  for (const definition of findDefinitions(prose)) {
    const term = candidates.add(definition.term, definition.sentence);
    if (!term) continue;
    candidates.addAliases(term, definition.aliases);
    if (term.definition && worth(term.definition) >= worth(definition)) continue;
    term.definition = definition;
    term.introduction = definition.sentence;
  }
}

function addBold(candidates: Candidates, { sentences, language }: Prose): void {
  for (const sentence of sentences.filter(({ block }) => !block.cells)) {
    for (const stretch of sentence.bold) {
      const isWholeLine = stretch.length > sentence.text.length * 0.8;
      const isLabel = language.labels?.test(plainTerm(stretch));
      const term = isWholeLine || isLabel ? null : candidates.add(stretch, sentence);
      if (!term) continue;
      const following = sentence.text.split(stretch)[1] ?? '';
      candidates.addAliases(
        term,
        /^ \(((?:or |also )[^()]+|\p{L}?\p{Lu}+)\)/u.exec(following)?.slice(1) ?? [],
      );
      if (!term.isBold && !term.definition) term.introduction = sentence;
      term.isBold = true;
    }
  }
}

function addRecurring(candidates: Candidates, prose: Prose): void {
  const counts = new Map<string, number>();
  for (const sentence of prose.sentences.filter(({ isStatement }) => isStatement)) {
    for (const phrase of prose.clausesOf(sentence).flatMap(({ tokens }) => nounPhrases(tokens))) {
      const text = phrase.map((token) => token.text).join(' ');
      const key = phraseKey(text);
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      const isWorthy = phrase.length > 1 || isTechnical(phrase[0]?.lemma ?? '');
      if (count === 2 && isWorthy && phrase.length < 4) candidates.add(text, sentence);
    }
  }
}

/** Records the singular and plural as the text spells them, lower case where it ever uses that. */
function noteSpelling(term: Term, spelling: string, isPluralForm: boolean): void {
  const form = isPluralForm ? 'plural' : 'singular';
  const known = term[form];
  const capitals = (text: string): number => text.match(/\p{Lu}/gu)?.length ?? 0;
  if (known === null || (term.category === 'noun' && capitals(spelling) < capitals(known)))
    term[form] = spelling;
}

function describeInEnglish(term: Term, spellings: Set<string>, tag: Tagger): void {
  const headOf = (text: string): ReturnType<typeof headNoun> =>
    tag(`the ${text.split(/ (?:of|for|in) /)[0]}`.toLowerCase()).at(-1);
  const head = headOf(term.text);
  for (const spelling of [term.text, ...spellings]) {
    const last = headOf(spelling);
    const [first = ''] = spelling.toLowerCase().split(/[ -]/);
    const isName =
      term.category !== 'noun' ||
      / \p{Lu}|['’]s /u.test(spelling) ||
      sensesOf(first).join() === 'noun.person';
    const opensWithCapital = term.introduction.text.startsWith(spelling);
    noteSpelling(
      term,
      !isName && opensWithCapital ? decapitalise(spelling) : spelling,
      Boolean(last && term.category !== 'person' && isPlural(last)),
    );
  }
  term.text = term.singular ?? term.plural ?? term.text;

  const { definition } = term;
  const lemma = head?.lemma ?? '';
  const isNoNoun =
    sensesOf(head?.lower ?? '').length > 0 &&
    !canBe(lemma, 'noun') &&
    !canBe(head?.lower ?? '', 'noun') &&
    !head?.lower.endsWith('ing');
  const isConditional =
    definition?.form === 'condition' &&
    !new RegExp(`an? ${head?.lower.replace(/\W/g, '.')}`).test(definition.sentence.text) &&
    wordCount(term.text) === 1;
  if (
    term.category === 'noun' &&
    (isConditional || /^to /i.test(definition?.description ?? '') || (isNoNoun && !definition))
  )
    term.category = 'modifier';
  const genus =
    definition && definition.form !== 'condition'
      ? headNoun(tag(definition.description))
      : undefined;
  term.kinds = [
    ...kindsOf(lemma),
    ...(genus ? [...kindsOf(genus.lemma), genus.lemma, genus.lemma] : []),
  ];
}

function scoreOf(term: Term): number {
  const use = Math.min(1, Math.log2(term.sentences.length + 1) / 4);
  const isName = term.category !== 'noun' && term.category !== 'modifier';
  const marked =
    (term.isBold ? 0.35 : 0) + (term.definition ? 0.4 * term.definition.confidence : 0);
  const shape = isName ? 0.25 : isTechnical(term.text.split(' ').at(-1) ?? '') ? 0.15 : 0.05;
  return Math.min(1, marked + (term.isHeading ? 0.2 : 0) + shape + 0.25 * use);
}

/** The document's terms: what it defines, sets in bold, names or keeps coming back to. */
export function rankTerms(prose: Prose): Glossary {
  const { sentences, passages, tag } = prose;
  const candidates = new Candidates();
  const [first] = sentences;
  for (const name of tag && first ? findNames(sentences) : []) {
    const term = candidates.add(name.text, first as Sentence, name.category);
    if (term) candidates.addAliases(term, name.aliases);
  }
  addDefined(candidates, prose);
  addBold(candidates, prose);
  addRecurring(candidates, prose);

  const all = [...candidates.byKey.values()];
  const find = mentionFinder(all);
  const spellings = new Map(all.map((term) => [term, new Set<string>()]));
  const mentions = sentences.map((sentence) => {
    const found = find(sentence.text);
    for (const { term, start, end } of found) {
      if (term.sentences.at(-1) !== sentence) term.sentences.push(sentence);
      const spelling = sentence.text.slice(start, end);
      if (start > 0 && sentence.isStatement && phraseKey(spelling) === term.key)
        spellings.get(term)?.add(spelling);
    }
    return outermost(found);
  });

  const headings = new Set(
    passages.flatMap(({ heading }) => [heading, ...heading.split(/,? and |, |: /i)].map(phraseKey)),
  );
  const terms = all.filter((term) => term.sentences.length > 0);
  for (const term of terms) {
    if (!term.definition && !term.isBold)
      term.introduction = term.sentences[0] ?? term.introduction;
    if (tag) describeInEnglish(term, spellings.get(term) ?? new Set(), tag);
    term.isHeading = headings.has(term.key);
    term.score = scoreOf(term);
  }
  return {
    terms: terms.sort((a, b) => b.score - a.score),
    mentionsIn: (sentence) => mentions[sentence.index] ?? [],
  };
}
