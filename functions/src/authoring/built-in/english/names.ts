import type { Sentence } from '../sentences';
import { canBe, sensesOf } from './lexicon';
import { isFunctionWord } from '../../words';

export interface Name {
  text: string;
  category: 'person' | 'place' | 'name';
  /** Shorter and longer forms: a surname alone, a title before it. */
  aliases: string[];
}

const WORD = String.raw`(?:\p{Lu}\.(?= \p{Lu})|\p{Lu}[\p{L}-]*\p{L})`;
const NAME = new RegExp(
  String.raw`(?<![\p{L}\d-])${WORD}(?:(?:['’]s)? (?:(?:of|of the|van|von|de|da|del|al) )?${WORD})*(?: of \d{4})?`,
  'gu',
);
const TITLE =
  /^(?:.* )?(?:Mr|Mrs|Dr|Sir|Lord|Lady|King|Queen|Prince|Pope|Emperor|Empress|Tsar|Sultan|President|Minister|Chancellor|Governor|Senator|General|Marshal|Admiral|Captain|Colonel|Professor|Justice|Judge|Secretary|Chief|Reverend)\.? (?=\p{Lu})/u;
const CALENDAR =
  /^(?:January|February|March|April|May|June|July|August|September|October|November|December|\w+day)\b/;

interface Sighting {
  before: string;
  after: string;
  titled: boolean;
}

function sightings(sentences: Sentence[]): Map<string, Sighting[]> {
  const lowerCaseWords = new Set(
    sentences.flatMap(({ text }) => text.match(/(?<!\p{L})\p{Ll}+/gu) ?? []),
  );
  const found = new Map<string, Sighting[]>();
  for (const { text, isStatement } of sentences) {
    for (const match of isStatement ? text.matchAll(NAME) : []) {
      const [first = '', ...rest] = match[0].split(' ');
      const lower = first.toLowerCase();
      const opens = !/[\p{L}\d,] $/u.test(text.slice(0, match.index));
      const isOrdinary =
        isFunctionWord(lower) ||
        (opens &&
          (lowerCaseWords.has(lower) ||
            (rest.length === 0 && sensesOf(lower).length > 0 && !canBe(lower, 'noun.location'))));
      const full =
        isOrdinary && !TITLE.test(match[0])
          ? rest.join(' ').replace(/^of (?:the )?/, '')
          : match[0];
      const untitled = full.replace(TITLE, '');
      // "George III" and "North" mean little without "King" and "Lord".
      const name = /^(?:King|Queen|Lord|Lady|Pope) \S+(?: [IVX]+)?$/.test(full) ? full : untitled;
      if (name.length < 3 || CALENDAR.test(name)) continue;
      const end = match.index + match[0].length;
      const before = text.slice(0, end - full.length).slice(-30);
      found.set(name, [
        ...(found.get(name) ?? []),
        { before, after: text.slice(end, end + 30), titled: untitled !== full },
      ]);
    }
  }
  return found;
}

function categoryOf(name: string, seen: Sighting[]): Name['category'] | null {
  const parts = name.split(' ');
  const last = parts.at(-1) ?? '';
  const share = (test: (sighting: Sighting) => boolean): number =>
    seen.filter(test).length / seen.length;
  const takesArticle = share(({ before }) => /\b(?:the|an?) $/i.test(before)) > 0.4;
  const followsIn = share(({ before }) => /\b(?:in|at|near) $/i.test(before));
  const followsRole = share(({ before }) => {
    const role = /(\p{Ll}+) $/u.exec(before)?.[1] ?? '';
    return canBe(role, 'noun.person') && !canBe(role, 'verb') && !isFunctionWord(role);
  });
  if (share(({ titled }) => titled) > 0) return 'person';
  if (!takesArticle && canBe(last, 'noun.location') && (parts.length === 1 || followsIn > 0))
    return 'place';
  if (
    !takesArticle &&
    followsIn === 0 &&
    !/ of |['’]s |\p{Lu}{2}/u.test(name.replace(/ [IVX]+$/, ''))
  ) {
    const isSurname =
      sensesOf(last).length === 0 ? !last.endsWith('ans') : canBe(last, 'noun.person');
    const isForename = !canBe(parts[0] ?? '', 'adj') && !canBe(parts[0] ?? '', 'noun.location');
    const hasWho = share(({ after }) => /^,? who /.test(after)) > 0 && !last.endsWith('s');
    if (
      followsRole > 0 ||
      hasWho ||
      (parts.length > 1 && parts.length < 4 && isSurname && isForename)
    )
      return 'person';
  }
  if (!takesArticle && followsIn >= 0.5 && parts.length > 1) return 'place';
  return parts.length > 1 || /^\p{Lu}{3,}$|\p{Ll}\p{Lu}/u.test(name) ? 'name' : null;
}

/** The people, places and other proper names in English sentences. */
export function findNames(sentences: Sentence[]): Name[] {
  const seen = sightings(sentences);
  const names = [...seen].flatMap(([text, sighted]): Name[] => {
    const category = categoryOf(text, sighted);
    return category ? [{ text, category, aliases: [] }] : [];
  });
  for (const name of names) {
    const short = name.category === 'person' ? (name.text.split(' ').at(-1) ?? '') : '';
    const namesakes = names.filter(({ text }) => text.endsWith(` ${short}`));
    if (short !== name.text && seen.has(short) && namesakes.length === 1) name.aliases.push(short);
    const undated = name.text.replace(/ of \d{4}$/, '');
    if (undated !== name.text && undated.includes(' ')) {
      name.aliases.push(name.text);
      name.text = undated;
    }
  }
  const aliases = new Set(names.flatMap((name) => name.aliases));
  return names.filter(({ text }) => !aliases.has(text));
}
