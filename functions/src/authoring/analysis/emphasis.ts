/** Italics and colour mark terms, but also stress, titles, species and links. */
import type { Block } from '@core/materials/document';
import { isFunctionWord, phraseKey, words } from '../words';
import { isTermShaped } from './english/grammar';
import { canBe, isEveryday } from './english/lexicon';
import type { Tagger } from './english/tagger';
import { withoutStop } from './text';

const FEW_WORDS = /^\p{L}[\p{L}'’-]{2,}(?: [\p{L}'’-]{2,}){0,3}$/u;

function couldNameAThing(stretch: string, tag: Tagger | null): boolean {
  if (!FEW_WORDS.test(stretch) || isFunctionWord(words(stretch)[0] ?? '')) return false;
  if (!tag) return true;
  const tokens = tag(`the ${stretch.toLowerCase()}`).slice(1);
  const lemma = tokens.at(-1)?.lemma ?? '';
  const isStress = isEveryday(lemma) || canBe(lemma, 'adj');
  return isTermShaped(tokens) && (tokens.length > 1 || !isStress);
}

/** Gives a block's bold stretches, and those that italics or colour introduce as terms. */
export function markedTermFinder(tag: Tagger | null): (block: Block) => string[] {
  const seen = new Set<string>();
  return ({ text, bold = [], italic = [], marks = [] }) => {
    const stretches = [
      // Within a sentence, a capital in italics begins a title or a species.
      ...italic.filter((each) => text.startsWith(each) || each === each.toLowerCase()),
      ...marks.map(({ start, end }) => text.slice(start, end)),
    ];
    const terms = stretches.map(withoutStop).filter((stretch) => {
      const key = phraseKey(stretch);
      const isNew = !seen.has(key) && !bold.some((each) => each.includes(stretch));
      // A whole line in colour is a label or a link.
      return (
        isNew && stretch !== withoutStop(text) && couldNameAThing(stretch, tag) && seen.add(key)
      );
    });
    return [...bold, ...terms];
  };
}
