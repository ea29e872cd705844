import { isFunctionWord, phraseKey, words } from '../words';
import { canBe } from './english/lexicon';
import type { Sentence } from './sentences';
import type { Category, Term } from './term';
import { withoutQuotes, withoutStop, wordCount } from './text';

const BRACKETED = /\s*[(（]([^()（）]*)[)）]?/;
const ALIAS_PREFIX =
  /^(?:(?:or|also|sometimes|often|simply|just|(?:more )?(?:common|usual|brief|formal)ly|abbreviated(?: as)?|called|known as|(?:plural|singular) ?[=:]?) )+(?:the |an? )?/;

export function plainTerm(text: string): string {
  const bare = withoutQuotes(withoutStop(text.replace(BRACKETED, '').replace(/[\s–—-]+$/, '')));
  return bare.replace(/[“”"]/g, '').replace(/^(?:[Tt]he|[Aa]n?) (?=\S\S)/, '');
}

/** Gathers a document's terms, each once, under the first name that it is given. */
export class TermCollector {
  private readonly byName = new Map<string, Term>();
  private readonly nameParts = new Set<string>();

  get terms(): Term[] {
    return [...new Set(this.byName.values())];
  }

  /** The term that the words name; null when they cannot be one. */
  add(raw: string, introduction: Sentence, category: Category = 'noun'): Term | null {
    const text = plainTerm(raw);
    const key = phraseKey(text);
    const parts = words(text);
    if (
      !/\p{L}{2}/u.test(text) ||
      wordCount(text) > 6 ||
      /[,;:=?!|[{}]|^\p{Ll}+ \p{Ll}$/u.test(text)
    )
      return null;
    if (isFunctionWord(parts.at(-1) ?? '') && !/ \p{Lu}$/u.test(text)) return null;
    // A label that runs into its own sentence says its words twice.
    if (parts.length > 3 && new Set(parts).size * 2 === parts.length) return null;
    if (parts.every(isFunctionWord)) return null;
    const isPartOfAName = this.nameParts.has(text) && category === 'noun';
    if (isPartOfAName && !this.byName.has(key)) return null;
    if (category === 'person') for (const part of text.split(' ')) this.nameParts.add(part);
    const term = this.byName.get(key) ?? {
      key,
      words: key.split(' '),
      head: key.slice(key.lastIndexOf(' ') + 1),
      text,
      singular: null,
      plural: null,
      aliases: [],
      otherNames: [],
      category,
      kinds: new Map(),
      genus: null,
      isBold: false,
      isHeading: false,
      definition: null,
      traits: [],
      introduction,
      sentences: [],
      score: 0,
    };
    this.byName.set(key, term);
    this.addAliases(term, BRACKETED.exec(raw)?.slice(1) ?? []);
    return term;
  }

  /** A citation or a word's origin, in the same brackets, gives no name. */
  addAliases(term: Term, names: string[]): void {
    for (const name of names.flatMap((list) =>
      /\d{4}|\bmeaning /.test(list) ? [] : list.split(', '),
    )) {
      const spelling = name.replace(ALIAS_PREFIX, '');
      const key = phraseKey(spelling);
      if (key.length < 2 || key === term.key || isFunctionWord(key) || wordCount(key) > 4) continue;
      // An adjective in brackets says what sort of thing it is.
      if (term.words.length > 1 && canBe(spelling, 'adj') && !canBe(spelling, 'noun')) continue;
      term.aliases.push(key);
      term.otherNames.push(spelling);
      if (!this.byName.has(key)) this.byName.set(key, term);
    }
  }
}
