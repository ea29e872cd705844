import type { Definition } from './definition';
import type { Kinds } from './english/kinds';
import type { Sentence } from './sentences';

/** Only terms of one category can stand in for each other. A `modifier` is an adjective or a verb. */
export type Category = 'person' | 'place' | 'name' | 'noun' | 'modifier';

export interface Term {
  /** Equal for every spelling of the term. */
  key: string;
  /** The words of `key`, and the last of them. */
  words: string[];
  head: string;
  /** The form to show by default. */
  text: string;
  /** The forms that the text itself uses; null where it has none. */
  singular: string | null;
  plural: string | null;
  /** The keys of its other names. */
  aliases: string[];
  /** Those names as the text spells them. */
  otherNames: string[];
  category: Category;
  /** What sort of thing it names, by its own head noun and its definition's. */
  kinds: Kinds;
  /** The stem of the noun that its definition files it under. */
  genus: string | null;
  /** Set in bold, or introduced by "is called". */
  isBold: boolean;
  isHeading: boolean;
  definition: Definition | null;
  /** All that defines or describes it, the lines that an outline sets beneath it included. */
  traits: Definition[];
  /** The sentence that defines it, else the one that sets it in bold, else its first. */
  introduction: Sentence;
  /** Every sentence that names it, in order. */
  sentences: Sentence[];
  /** How central it is to the document, from 0 to 1. */
  score: number;
}

/** A term where it stands in a sentence's `text`. */
export interface Mention {
  term: Term;
  start: number;
  end: number;
}
