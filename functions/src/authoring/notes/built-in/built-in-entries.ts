/** Each kind of entry, drawn from the file's own sentences. Nothing here is reworded. */
import type { Prose } from '../../analysis/prose';
import type { Sentence } from '../../analysis/sentences';
import { BLANK, isGarbled, withoutStop, wordCount } from '../../analysis/text';
import { escapeRegExp, mentions, phraseKey } from '../../words';
import { groupBy, type Entry, type EntryKind } from '../entry';
import { isWorthNoting, type Study } from './key-points';
import { termLabel, type KeyTerm } from './key-terms';

const YEAR =
  /(?<=\b(?:in|by|of|from|since|until|en|de|[A-Z][a-z]+(?: \d+,)?) |^In |^By )(?:1\d|20)\d\d\b(?![,.]\d)/;
const QUANTITY =
  /(?<![\p{L}\d$.,-])\d[\d,.]*\d?(?: ?(?:to|and|[–-]) ?\d[\d,.]*)?(?: ?%|:\d| (?:percent|million|billion|pairs|times|degrees|years|days|hours|[kcmnµμ]?m|[km]?g|°C)\b)/u;
const CONTRAST =
  /\b(?:whereas|unlike|not the same as|differs? from|difference between|not to be confused|do not confuse|as opposed to|in contrast to)\b/i;
const CARD_VERBS = {
  definition: 'Define',
  person: 'Identify',
  sentence: 'Explain',
  slide: 'Explain',
};
const LIST_LENGTH = { min: 2, max: 10 };
const FAMILY_ENDING_CHARS = 5;

export function entryOf(
  kind: EntryKind,
  sentence: Sentence,
  lead = '',
  text = sentence.text,
): Entry {
  const { topic, heading, page } = sentence.passage;
  return { kind, topic, heading, lead, text, source: { page, quote: sentence.quote } };
}

export function termEntry(keyTerm: KeyTerm): Entry {
  return entryOf('term', keyTerm.sentence, termLabel(keyTerm), keyTerm.meaning);
}

/** Terms that one sentence explains share an entry. */
export function glossary(terms: KeyTerm[]): Entry[] {
  return groupBy(terms, ({ meaning }) => meaning).flatMap(([meaning, same]) =>
    same
      .slice(0, 1)
      .map(({ sentence }) => entryOf('term', sentence, same.map(termLabel).join(' / '), meaning)),
  );
}

/** The date or amount that a sentence is there to state. Statistics in an example do not count. */
export function figureIn(sentence: Sentence, { prose, isChronicle }: Study): string | null {
  const { text } = sentence;
  const year = YEAR.exec(text)?.[0];
  const isStatistic =
    year !== undefined || /[$€£]/.test(text) || (text.match(/\d+/g) ?? []).length > 3;
  const isDated = isChronicle && new Set(text.match(/\d{4}/g)).size === 1;
  const figure = year && isDated ? year : isStatistic ? null : QUANTITY.exec(text)?.[0];
  return figure && isWorthNoting(sentence, prose) ? figure : null;
}

/** A lead-in that ends in a colon, with the items under it. */
export function listEntries({ sentences }: Prose): Entry[] {
  return sentences.flatMap((sentence) => {
    const { passage, block, text, inExample } = sentence;
    if (!/[:：]$/.test(text) || inExample || isGarbled(text) || wordCount(text) < 3) return [];
    const below = passage.blocks.slice(passage.blocks.indexOf(block) + 1);
    const depth = block.kind === 'list-item' ? (block.level ?? 1) : 0;
    const end = below.findIndex(({ kind, level }) => kind !== 'list-item' || (level ?? 1) <= depth);
    const items = below
      .slice(0, end < 0 ? undefined : end)
      .filter(({ level }) => level === below[0]?.level);
    const isUsable =
      items.length >= LIST_LENGTH.min &&
      items.length <= LIST_LENGTH.max &&
      items.every((item) => wordCount(item.text) <= 30 && !isGarbled(item.text));
    if (!isUsable) return [];
    const parts = items.map((item) => ({
      ...entryOf('point', sentence, '', item.text),
      source: null,
    }));
    return [{ ...entryOf('list', sentence, withoutStop(text), ''), parts }];
  });
}

/** Terms of one section with a word or an ending in common, such as hypertonic and hypotonic. */
export function termFamilies(terms: KeyTerm[]): Entry[] {
  const nameOf = ({ term }: KeyTerm): string => term.replace(/ \(.*/, '');
  const marks: ((parts: string[], name: string) => string | undefined)[] = [
    (parts) => (parts.length > 1 ? parts.at(-1) : undefined),
    (parts) => (parts.length > 1 ? parts[0] : undefined),
    (parts, name) =>
      parts.length === 1 && name.length > 7 && !/(?:tion|ment|ing|ity)s?$/.test(name)
        ? name.replace(/(?<!si)s$/, '').slice(-FAMILY_ENDING_CHARS)
        : undefined,
  ];
  const placed = new Set<KeyTerm>();
  const families = marks.flatMap((markOf) => {
    const marked = terms.flatMap((term) => {
      const mark = markOf(phraseKey(nameOf(term)).split(' '), nameOf(term));
      return mark && term.basis !== 'slide' && !placed.has(term)
        ? [{ term, key: `${term.sentence.passage.topic}|${mark}` }]
        : [];
    });
    const found = groupBy(marked, ({ key }) => key)
      .map(([, family]) => family.map(({ term }) => term))
      .filter((family) => family.length >= 2 && family.length <= 4)
      .filter((family) => new Set(family.map(({ meaning }) => meaning)).size === family.length);
    for (const term of found.flat()) placed.add(term);
    return found;
  });
  return families
    .sort(([a], [b]) => (a?.sentence.index ?? 0) - (b?.sentence.index ?? 0))
    .flatMap((family) =>
      family.slice(0, 1).map(({ sentence }) => ({
        ...entryOf('contrast', sentence, family.map(nameOf).join(' / '), ''),
        parts: family.map(termEntry),
        source: null,
      })),
    );
}

export function statesContrast(sentence: Sentence, prose: Prose): boolean {
  return CONTRAST.test(sentence.text) && isWorthNoting(sentence, prose);
}

export function blankCard(sentence: Sentence, answer: string, text = sentence.text): Entry | null {
  const edge = /^\p{Script=Han}/u.test(answer) ? '' : String.raw`[\p{L}\d]`;
  const pattern = edge
    ? `(?<!${edge})${escapeRegExp(answer)}(?:e?s)?(?!${edge})`
    : escapeRegExp(answer);
  const blanked = new RegExp(pattern, 'giu');
  const front = text.replace(blanked, BLANK);
  return front === text || mentions(front, answer)
    ? null
    : entryOf('question', sentence, front, text.match(blanked)?.[0]);
}

/** A defined term is asked by name. One that is only introduced is blanked out of its sentence. */
export function termCard(keyTerm: KeyTerm, prose: Prose): Entry {
  const { term, meaning, basis, sentence } = keyTerm;
  const label = termLabel(keyTerm);
  const blank = basis === 'sentence' ? blankCard(sentence, term, meaning) : null;
  return (
    blank ??
    entryOf('question', sentence, prose.tag ? `${CARD_VERBS[basis]}: ${label}` : label, meaning)
  );
}

export function listCard(list: Entry): Entry {
  const items = (list.parts ?? []).map(({ text }) => withoutStop(text));
  const { parts, ...entry } = list;
  return {
    ...entry,
    kind: 'question',
    lead: `${list.lead}… (${items.length})`,
    text: items.join('; '),
  };
}

/** "X because Y" asks for its reason. */
export function reasonCard(sentence: Sentence, prose: Prose): Entry | null {
  const [, claim = '', reason = ''] = /^(.+?),? because (?!of )(.+)$/.exec(sentence.text) ?? [];
  const isUnfinished = /\b(?:but|and|not|only|partly|called|is|was)$/.test(claim);
  if (
    isUnfinished ||
    wordCount(claim) < 5 ||
    wordCount(reason) < 4 ||
    !isWorthNoting(sentence, prose)
  )
    return null;
  return entryOf('question', sentence, `${claim}. Why?`, `Because ${reason}`);
}
