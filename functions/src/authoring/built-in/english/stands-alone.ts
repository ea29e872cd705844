import { isBalanced } from './grammar';
import { isNoun, type Token } from './tagger';

const POINTS_OUTSIDE =
  /\b(?:this|these|here|now|above|below|aforementioned|respectively|etc|module\)|(?:scenario|step|case|point) [\dA-Z]\b|figure|diagram above|chapter|lecture|slides?|this book|let['’]s)\b|\bsuch\b(?! as| that)|\bthose\b(?! who| that| of| in| with)|\bthe (?:following|former|latter|previous|table|graph shows|example|rest|others|two|three|same way)\b|^(?:another|other|both|each of|either|neither|that|there|some of|one of these)\b|\b(?:at|in|of|by|from|for) that \w+|\b(?:the|that) (?:same|next) (?:year|day|time|month)\b|\b(?:years?|months?|days?) (?:later|earlier)\b/i;
const PRONOUN = /^(?:it|its|they|their|them|he|his|him|she|her)$/;
const SPEAKER = /\b(?:I|[Ww]e|[Yy]ou|[Yy]our|[Oo]ur|us|me|my)\b/;

/** Whether the words point at something outside them: a figure, an earlier sentence, a later list. */
export function pointsOutside(text: string): boolean {
  return POINTS_OUTSIDE.test(text) || !isBalanced(text);
}

/** Whether a pronoun comes before any noun that it could stand for. */
export function hasLoosePronoun(tokens: Token[]): boolean {
  const pronoun = tokens.findIndex(({ lower }) => PRONOUN.test(lower));
  if (pronoun < 0) return false;
  const before = tokens.slice(0, pronoun);
  const needsName = /^(?:he|his|him|she|her)$/.test(tokens[pronoun]?.lower ?? '');
  return !before.some((token) => (needsName ? token.pos === 'PROPN' : isNoun(token)));
}

/** Advice and commentary ("we will see", "you may wonder") state no fact to be asked. */
export function addressesReader(text: string): boolean {
  return SPEAKER.test(text);
}
