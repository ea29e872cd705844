import type { Sentence } from '../../analysis/sentences';
import type { Mention, Term } from '../../analysis/term';
import { phraseKey } from '../../words';

/** A clue of less quality than this may be as true of another term. */
export const SOUND = 0.6;
/** A clue of this quality is the author's own marked definition. */
export const SURE = 0.85;

/** Predicates that are true of too many things. */
export const SAYS_LITTLE =
  /^(?:(?:is|are|was|were|can be) (?:\w+ly |very )?(?:important|useful|different|similar|common|possible|shown|discussed|described|needed|good|easy|difficult|found|classified|divided)|was born|ha(?:s|ve|d)(?! \w+ed)|plays?|needs?|(?:seem|appear|suggest|signal|mark)(?:s|ed)?|will|can|must|var(?:y|ies)|differs?|depends?|includes?|comes?)\b/;

/** Something that the text says, whose answer is one term. */
export interface Clue {
  term: Term;
  sentence: Sentence;
  quote: string;
  /** What is said, without the term. */
  text: string;
  /** The question, for a choice among terms or for a typed answer. */
  stem: string;
  /** Set where no other term would do, so that it can be asked with no options. */
  isUnique: boolean;
  /** Set where `text` is what the term means, which no other term does. */
  isMeaning: boolean;
  /** Set where the text only uses the term, so that options of its very kind must narrow it down. */
  isReserve?: boolean;
  /** A term as an option; null when it has no form that fits the stem. */
  show: (term: Term) => string | null;
  quality: number;
}

/** Shows any term in the mention's number, so that grammar does not point to the key. */
export function inNumberOf({ term, start, end }: Mention, { text }: Sentence): Clue['show'] {
  const said = text.slice(start, end);
  // Outside English, no number is known, so the key must be spelt as its sentence has it.
  if (term.singular === null && term.plural === null)
    return (other) => (other.key === phraseKey(said) ? said : other.text);
  const isPlural = said.toLowerCase() === term.plural?.toLowerCase();
  return (other) => (isPlural ? other.plural : other.singular);
}
