import model from 'wink-eng-lite-web-model';
import winkNlp, { type ItsFunction, type WinkMethods } from 'wink-nlp';
import { canBe, sensesOf } from './lexicon';

export interface Token {
  text: string;
  lower: string;
  lemma: string;
  /** A Universal Dependencies tag, such as NOUN, VERB or ADP. */
  pos: string;
  start: number;
  end: number;
}

/** It remembers what it has tagged, so it serves one document. */
export type Tagger = (text: string) => Token[];

/** "high-level" is one word here, where wink-nlp gives three tokens. */
function joinHyphenated(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    const touches = last?.end === token.start && /^[\p{L}\d]/u.test(last.text);
    if (last && touches && (token.text === '-' || last.text.endsWith('-'))) {
      last.lemma = last.lower + token.lemma;
      last.text += token.text;
      last.lower += token.lower;
      last.end = token.end;
      last.pos = isNoun(token) ? token.pos : 'ADJ';
    } else joined.push(token);
  }
  return joined;
}

/** The tagger takes any unknown capitalised word for a name, also at the start of a sentence. */
function mendFirstWord([first, second]: Token[]): void {
  if (first?.pos !== 'PROPN' || !/^\p{Lu}\p{Ll}+s$/u.test(first.text)) return;
  const singular = first.lower.slice(0, -1);
  const isKnown = sensesOf(first.lower).length > 0 && second?.lower !== 'that';
  if (isKnown || !canBe(singular, 'noun') || second?.pos === 'PROPN') return;
  first.pos = 'NOUN';
  first.lemma = singular;
}

/** "A variable is…" and "the price where…": what stands alone after an article is a noun. */
function mendLoneNouns(tokens: Token[]): void {
  tokens.forEach((token, index) => {
    const followsArticle = /^(?:an?|the)$/.test(
      tokens[index - (tokens[index - 1]?.lower === 'only' ? 2 : 1)]?.lower ?? '',
    );
    const endsPhrase =
      /^(?:AUX|ADP|PART|SCONJ)$/.test(tokens[index + 1]?.pos ?? 'ADP') ||
      /^(?:that|which|where)$/.test(tokens[index + 1]?.lower ?? '');
    if (
      followsArticle &&
      endsPhrase &&
      /^(?:ADJ|VERB)$/.test(token.pos) &&
      canBe(token.lower, 'noun')
    )
      token.pos = 'NOUN';
  });
}

/** "Its attributes", "an ordered set of", "attributes that…" and "are drugs" hold no verb. */
function mendHiddenNouns(tokens: Token[]): void {
  tokens.forEach((token, index) => {
    if (
      !isVerb(token) ||
      token.lower.endsWith('ed') ||
      !canBe(token.lower.replace(/s$/, ''), 'noun')
    )
      return;
    const [before = '', previous = '', , next = ''] = [-2, -1, 0, 1].map(
      (step) => tokens[index + step]?.lower,
    );
    const isInPhrase = token.lower.endsWith('ing')
      ? previous === 'a' && token.pos === 'AUX'
      : /^(?:an?|the|its|their|of)$/.test(previous);
    const isBeforeOf =
      next === 'of' && ['a', 'an', 'the'].includes(before) && !isNoun(tokens[index - 1]);
    const opensPhrase = index === 0 && next === 'that' && isVerb(tokens[2]);
    const isComplement =
      previous === 'are' ? token.lower.endsWith('s') : previous === 'is' && next === 'that';
    if (token.pos === 'AUX' && token.lower !== 'being') return;
    if (isInPhrase || isBeforeOf || opensPhrase || isComplement) token.pos = 'NOUN';
  });
}

// This loader encodes its own last result, so each call doubles a string until none can be made.
const entityModel: unknown = (model.metaCER as () => unknown)();

/** wink-nlp is costly to start, but its vocabulary grows with each new word, and is capped. */
const MAX_CHARS_PER_ENGINE = 2_000_000;
let engine: { nlp: WinkMethods; chars: number } | undefined;

function engineFor(text: string): WinkMethods {
  if (!engine || engine.chars > MAX_CHARS_PER_ENGINE)
    engine = { nlp: winkNlp({ ...model, metaCER: () => entityModel }, ['pos']), chars: 0 };
  engine.chars += text.length;
  return engine.nlp;
}

export function createTagger(): Tagger {
  const tagged = new Map<string, Token[]>();
  const tag: Tagger = (text) => {
    const nlp = engineFor(text);
    const found = nlp.readDoc(text).tokens();
    const tags = found.out(nlp.its.pos);
    const lemmas = found.out(nlp.its.lemma as ItsFunction<string>);
    let cursor = 0;
    const tokens = found.out().map((word, index): Token => {
      const start = Math.max(cursor, text.indexOf(word, cursor));
      cursor = start + word.length;
      const lower = word.toLowerCase();
      const lemma = (lemmas[index] ?? lower).toLowerCase();
      return { text: word, lower, lemma, pos: tags[index] ?? 'X', start, end: cursor };
    });
    mendFirstWord(tokens);
    mendLoneNouns(tokens);
    mendHiddenNouns(tokens);
    return joinHyphenated(tokens);
  };
  // Each kind of question looks at the same sentences again.
  return (text) => {
    const tokens = tagged.get(text) ?? tag(text);
    tagged.set(text, tokens);
    return tokens;
  };
}

export function isNoun(token?: Token): boolean {
  return token?.pos === 'NOUN' || token?.pos === 'PROPN';
}

export function isVerb(token?: Token): boolean {
  return token?.pos === 'VERB' || token?.pos === 'AUX';
}

export function isPlural({ lower, lemma }: Token): boolean {
  if (/(?:ss|us|is|ics)$/.test(lower)) return false;
  return lower.endsWith('s') || (lemma !== lower && /(?:a|ae|i|en)$/.test(lower));
}
