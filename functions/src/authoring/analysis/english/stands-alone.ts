import { isBalanced } from './grammar';
import { canBe, sensesOf } from './lexicon';
import { isNoun, isPlural, isVerb, type Token } from './tagger';

const POINTS_OUTSIDE =
  /\b(?:this|these|here|now|(?:(?<=the )above|(?:above|below)(?! (?!(?:is|are|shows?|lists?|gives?|and|for|in|to|with|we)\b)[\p{L}\d]))|aforementioned|respectively|etc|(?:scenario|step|case) \d\b|figure|in table|shaded (?:area|box|rectangle|region|triangle)|diagram above|on the (?:left|right)(?! \w+ of)|chapter|(?:next|previous|last) (?:section|module)|(?:second|third|fourth|last|final) (?:type|kind|category|reason|approach)|the (?:other|last) common|a closely related|we (?:just|have discussed)|lecture|slides?|this book|let['’]s)\b|\bsuch\b(?! as| that| a way)|\bthose\b(?! who| that| of| in| with)|\bthe (?:following|former|latter|previous|(?:table|graph) (?:shows|lists|gives)|example|rest|others|two|three|same way)\b|^(?:another|others?|both|each of|either|neither|that|there|some of|one of these)\b|\b(?:at|in|of|by|from|for|to) that \w+|\b(?:the|that) (?:same|next) (?:year|day|month)\b|\b(?:years?|months?|days?) (?:later|earlier)\b|\bthe next (?:\w+ )?(?:years|months|decades?|century)\b|\b(?:as|mentioned) (?:before|earlier)\b/iu;
const FIGURE_LABEL =
  /\b(?:area|point|curve|region|panel|arrow|labell?ed) [A-Z]\b|[a-z] \([A-Z]\)|\b[A-Z] \+ [A-Z]\b/;
const PRONOUN = /^(?:it|its|they|their|them|he|his|him|she|her)$/;
const SPEAKER = /\b(?:I|[Ww]e|[Yy]ou|[Yy]our|[Oo]ur|us|me|my)\b/;

/** Whether the words point at something outside them: a figure, an earlier sentence, a later list. */
export function pointsOutside(text: string): boolean {
  return POINTS_OUTSIDE.test(text) || FIGURE_LABEL.test(text) || !isBalanced(text);
}

/** Whether a pronoun comes before any noun that it could stand for. */
export function hasLoosePronoun(tokens: Token[]): boolean {
  const pronoun = tokens.findIndex(({ lower }) => PRONOUN.test(lower));
  if (pronoun < 0 || tokens[pronoun + 1]?.lower === 'or') return false;
  const before = tokens.slice(0, pronoun);
  // In "the light that it gives off", "it" is not the light.
  const opensFirstClause =
    /^(?:it|they)$/.test(tokens[pronoun]?.lower ?? '') &&
    /^(?:that|which)$/.test(before.at(-1)?.lower ?? '') &&
    !before.some(isVerb);
  if (opensFirstClause) return true;
  // In "Darwin sent her a letter", the one name before the pronoun is somebody else's.
  const isObject =
    /^(?:him|her)$/.test(tokens[pronoun]?.lower ?? '') && tokens[pronoun + 1]?.pos !== 'NOUN';
  if (isObject && before.filter(isNoun).length < 3) return true;
  // In "the trade that achieves it", "it" is not the trade.
  if (tokens[pronoun]?.lower === 'it' && isVerb(before.at(-1)) && before.filter(isNoun).length < 2)
    return true;
  const isSomeone = ({ pos, lower }: Token): boolean =>
    pos === 'PROPN' ? !canBe(lower, 'noun.time') : sensesOf(lower)[0] === 'noun.person';
  const needsName = /^(?:he|his|him|she|her)$/.test(tokens[pronoun]?.lower ?? '');
  return !before.some((token) => (needsName ? isSomeone(token) : isNoun(token)));
}

/** Advice and commentary ("we will see", "you may wonder") state no fact to be asked. */
export function addressesReader(text: string): boolean {
  return SPEAKER.test(text);
}

/** Nouns that stand in for whatever was last spoken of. */
const SHELL =
  /\bthe (?:new |original |resulting |whole |same )?(?:affair|bureau|agency|committee|crisis|election|principle|theory|case|event|incident|crowd|problem|algorithm|process|method|act|law|measure|situation|result|issue|conflict|idea|plan|policy|approach|technique|study|experiment|print|painting|image|photo|picture|map|chart|code|formula|form|letter|building)s?\b(?! of| that| which| by| in which| for| to)|\bthe (?:new|resulting) \w+|(?<!\bone .*|\b(?:or|and) )\banother\b|\b(?:again|alternative|as well(?! as)|likewise|similar|already|themselves|a second|in the end|in effect|perhaps(?! the)|rather,)\b/i;

/** Whether a statement carries on from an earlier one, with no pronoun to show it. */
export function carriesOn(text: string): boolean {
  return SHELL.test(text);
}

/** Whether "their" or "them" comes before any plural that it could stand for. */
export function hasLoosePlural(tokens: Token[]): boolean {
  const pronoun = tokens.findIndex(({ lower }) => /^(?:they|their|them)$/.test(lower));
  return (
    pronoun >= 0 && !tokens.slice(0, pronoun).some((token) => isNoun(token) && isPlural(token))
  );
}
