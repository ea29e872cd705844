import { escapeRegExp, stem } from '../../words';
import type { Definition } from '../definition';
import type { Term } from '../term';
import { wordCount } from '../text';
import { headNoun } from './grammar';
import { blend, evenly, kindsOfNoun } from './kinds';
import { canBe, sensesOf } from './lexicon';
import { kindsOfName } from './name-kinds';
import { isPlural, type Tagger, type Token } from './tagger';

/** How many of a term's sentences are enough to tell which of its meanings is meant. */
const CONTEXT_SENTENCES = 6;

function headOf(text: string, tag: Tagger): Token | undefined {
  return tag(`the ${text.split(/ (?:of|for|in) | \w{3,}[^e]ed$/)[0]}`.toLowerCase()).at(-1);
}

/** Takes off the capitals that only a heading or the start of a sentence put there. */
function inRunningCase(spelling: string, properWords: Set<string>): string {
  const [first = '', second] = spelling.split(/[ –]/);
  const isEponym =
    second !== undefined &&
    sensesOf(first).every(
      (sense) => sense === 'noun.person' && !/(?:er|or|ist|ian|ant|ent)s?$/.test(first),
    ) &&
    !first.includes('-');
  if (properWords.has(first) || (isEponym && /^\p{Lu}/u.test(first))) return spelling;
  return spelling.replace(/(?<![\p{L}\d])\p{Lu}\p{Ll}+(?![\p{L}\d]|['’]s)/gu, (word) =>
    properWords.has(word) || sensesOf(word).join() === 'noun.location' ? word : word.toLowerCase(),
  );
}

function isModifier({ definition, text, plural }: Term, { lower, lemma, pos }: Token): boolean {
  if (/^to /i.test(definition?.description ?? '')) return true;
  if (definition?.form === 'phrase' && definition.description.startsWith('a ')) return false;
  if (definition?.form === 'condition') {
    return !new RegExp(`\\ban? [“"]?${escapeRegExp(text)}`).test(definition.sentence.text);
  }
  // WordNet has a noun for many an adjective: an endemic, an explosive.
  if (!definition && !plural && text === lower && canBe(lower, 'adj') && /(?:ic|ous)$/.test(lower))
    return true;
  const isParticiple = lower.endsWith('ed');
  if (canBe(lower, 'noun') || (!isParticiple && canBe(lemma, 'noun')) || lower.endsWith('ing'))
    return false;
  if (text.includes('ly ') && canBe(lower, 'adj')) return true;
  // "Quantity demanded" is a noun still, and so is whatever a glossary entry calls one.
  if (wordCount(text) > 1 ? isParticiple || definition : definition?.form === 'gloss') return false;
  return (
    sensesOf(lower).length > 0 ||
    isParticiple ||
    /(?:ic|ent|ous|ive)$/.test(lower) ||
    (!definition && pos === 'ADJ')
  );
}

/** The noun that a definition files its term under. What happens "when" something does is a process. */
function genusOf(definition: Definition | null, tag: Tagger): string | undefined {
  if (!definition) return undefined;
  const { form, scope, description } = definition;
  if (description.startsWith('when ')) return 'process';
  return headNoun(tag(form === 'condition' ? scope : description))?.lemma;
}

const THINKS =
  /^(?:['’]s)?(?: \([^()]*\))?,? (?!was |is )(?:\w+ )?(?:believed|argued|proposed|theor\w+|coined|discover\w+|developed|studied|research\w*|suggested|described|observed|found that|ideas?|argument|thesis|experiments?)\b/;
const SCHOLAR =
  /(?:ologist|theorist|nomist|scientist|osopher|sicist|chemist|atician|researcher)s? /i;

/** Scholars are set against scholars, and not against the people in their examples. */
function isThinker({ text, sentences }: Term): boolean {
  const surname = text.slice(text.lastIndexOf(' ') + 1);
  return sentences.some((sentence) => {
    const [before = '', after = ''] = sentence.text.split(surname);
    return THINKS.test(after) || SCHOLAR.test(before.slice(-60));
  });
}

/** A lone name that the search for names passed over shows itself by what is said of it. */
function isSomeone(term: Term, properWords: Set<string>, tag: Tagger): boolean {
  const { text, definition } = term;
  if (!/^\p{Lu}\p{Ll}+$/u.test(text)) return false;
  if (properWords.has(text) && canBe(text, 'noun.person') && isThinker(term)) return true;
  return (
    Boolean(definition?.sentence.text.startsWith(`${text} was `)) &&
    sensesOf(text).every((sense) => sense === 'noun.person') &&
    canBe(genusOf(definition, tag) ?? '', 'noun.person')
  );
}

/** Fills in what English grammar can tell of a term: its singular, its plural and its kind. */
export function describeTerm(
  term: Term,
  spellings: string[],
  properWords: Set<string>,
  tag: Tagger,
): void {
  if (term.category === 'noun' && isSomeone(term, properWords, tag)) term.category = 'person';
  for (const spelling of new Set([...spellings, term.text])) {
    const last = headOf(spelling, tag);
    const form = last && term.category !== 'person' && isPlural(last) ? 'plural' : 'singular';
    term[form] ??= term.category === 'noun' ? inRunningCase(spelling, properWords) : spelling;
  }
  // A name has one right form, which may well be a plural: the Radical Republicans.
  const usual = term.category === 'noun' ? undefined : spellings[0];
  term.text = usual ?? term.singular ?? term.plural ?? term.text;

  if (term.category === 'person') {
    term.kinds = evenly([isThinker(term) ? 'thinker' : 'doer']);
    return;
  }
  const { definition } = term;
  const head = headOf(term.text, tag);
  if (!head) return;
  if (
    term.category === 'noun' &&
    isPlural(head) &&
    !/ per |\b(?:media|data)$/.test(term.text) &&
    !canBe(head.lower, 'noun') &&
    canBe(head.lemma, 'noun')
  ) {
    term.singular ??= term.text.replace(
      new RegExp(`\\b${escapeRegExp(head.lower)}\\b`),
      head.lemma,
    );
  }
  if (term.category === 'noun' && isModifier(term, head)) term.category = 'modifier';
  const named =
    term.category === 'name' || (term.isBold && /^\p{Lu}/u.test(term.text))
      ? kindsOfName(head.lower)
      : [];
  if (named.length > 0) {
    term.category = 'name';
    term.kinds = blend(named.map(evenly));
    return;
  }
  // Authors set names in bold for their index: "Venus" is no term of the subject.
  if (
    term.category === 'noun' &&
    !definition &&
    properWords.has(term.text) &&
    /^.\p{Ll}+$/u.test(term.text)
  )
    term.category = 'name';
  const genus = genusOf(definition, tag);
  term.genus = genus ? stem(genus) : null;
  const context = new Set(term.introduction.stems);
  for (const { stems } of term.sentences.slice(0, CONTEXT_SENTENCES))
    for (const word of stems) context.add(word);
  const phrase = term.singular ?? term.text;
  term.kinds = blend([
    ...(term.category === 'modifier' ? [] : [kindsOfNoun(phrase, head.lemma, context)]),
    ...(genus ? [kindsOfNoun(genus, genus, context), evenly([genus])] : []),
  ]);
}
