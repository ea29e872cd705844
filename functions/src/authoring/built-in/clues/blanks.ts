/** Clues from any sentence that uses a term: the sentence, with the term left out. */
import { hasLoosePlural } from '../../analysis/english/stands-alone';
import { isVerb } from '../../analysis/english/tagger';
import { ANNOUNCES } from '../../analysis/prose';
import { quoteSpan, type Sentence } from '../../analysis/sentences';
import type { Mention, Term } from '../../analysis/term';
import { BLANK, capitalise, withoutStop, withStop, wordCount } from '../../analysis/text';
import { mentions, phraseKey } from '../../words';
import type { Analysis } from '../candidate';
import { isCutShort, isIllustration, isOpinion, isPresentable } from '../context';
import { inNumberOf, namesTerm, type UnratedClue } from './clue';

const EARLY_USES = 10;
const WORDS = { min: 6, max: 42 };
const POINTS_BACK =
  /^Th(?:is|ese)(?: [\p{L}-]+){0,3} (?:is|are) (?:\w+ )?(?:called|known|termed|referred)/u;
/** What stands before one of these is a whole statement. */
const AFTERTHOUGHT =
  /; |: |, (?:which|as |such as|including|e\.g|for example|but |so |although |and (?:it|this|they|we) )|,? etc\b/g;

/** A sentence that hands over to a formula, a figure or a numbered example. */
const BREAKS_OFF =
  /(?:\.\.\.|\b(?:as follows|satisfying|given by|includes?|and|if|when|where)\.?)$|\bin ?\)|\(\d+\)|@/;
/** What follows a term that opens a glossary's entry, which has no verb. */
const ENTRY = /^(?:;|, (?!.*,))/;
const SECOND_CLAUSE = /[;:—]|, (?:and|but|so|while|whereas) /;
/** A label, or a phrase that ties the sentence to the one before. What follows it is a whole statement. */
const LEAD_IN =
  /^(?:[^:]{3,45}: (?=\p{Lu})|(?:In|For|By|With|From) (?:this|these|such) [\p{L} ]{3,20}, )/u;
/** What closes the term: a quotation mark, and an abbreviation that would spell it out. */
const BRACKETS = /^([.,]?)(?:[”"»’](?!s\b))?(?: ?[(（][^()（）]+[)）])?/;

/** The sentence, or else its longest opening that can be shown alone and names the term once. */
function shownPart(
  { term, start, end }: Mention,
  text: string,
  fits: (part: string) => boolean,
): string | undefined {
  const cuts = [...text.matchAll(AFTERTHOUGHT)].map(({ index }) => index).reverse();
  return [text.length, ...cuts.filter((cut) => cut > end + 20)]
    .map((cut) => text.slice(0, cut))
    .find((part) => {
      const rest = part.slice(0, start) + part.slice(end).replace(BRACKETS, '');
      return !namesTerm(rest, term) && fits(part);
    });
}

/** Whether the words after a term only say how good or common it is. */
function isPraise(after: string, { tag, language }: Analysis): boolean {
  const complement = after.replace(/^ (?:is|are|es|son|est|sont|é|são|ist|sind) /, '');
  return tag
    ? isOpinion(complement)
    : complement !== after && Boolean(language.remark?.test(complement));
}

/** "Ribosomes make proteins" becomes "Which of these make proteins?". English only. */
function askForSubject(
  before: string,
  after: string,
  { category }: Term,
  { tag }: Analysis,
): string | undefined {
  const opening = /^(In \d{4}, )?(?:[Tt]he |[Aa]\(n\) )?$/.exec(before);
  const [, verb] = (opening && tag?.(`They${withoutStop(after)}`)) ?? [];
  if (!opening || !isVerb(verb) || verb?.lower.endsWith('ing') || SECOND_CLAUSE.test(after))
    return undefined;
  const asked = category === 'person' ? 'who' : 'which of these';
  return capitalise(`${opening[1] ?? ''}${asked}${withoutStop(after)}?`);
}

function blankClue(sentence: Sentence, mention: Mention, analysis: Analysis): UnratedClue[] {
  const { term } = mention;
  const { tag, wording } = analysis;
  const skipped = LEAD_IN.exec(sentence.text)?.[0].length ?? 0;
  const [whole, start, end] = [
    sentence.text.slice(skipped),
    mention.start - skipped,
    mention.end - skipped,
  ];
  if (start < 0) return [];
  const said = whole.slice(start, end);
  const spellings = [term.text, term.singular, term.plural].map((each) => each?.toLowerCase());
  const isOwnName = tag ? spellings.includes(said.toLowerCase()) : phraseKey(said) === term.key;
  // Half of a compound, or a label, is no word of the sentence.
  const isAttached =
    /[-/(（]$/.test(whole.slice(0, start)) ||
    (start === 0 ? /^[-/’']|^ ?(?:\(.+\) ?)?[:：–—=-]/ : /^[-/]/).test(whole.slice(end));
  // "where k is…" is the key to a formula above it.
  if (!isOwnName || isAttached || whole.startsWith('where ')) return [];
  const previous = analysis.sentences[sentence.index - 1];
  const from =
    POINTS_BACK.test(sentence.text) && previous?.passage === sentence.passage ? previous : sentence;
  const background = from === sentence ? '' : `${withStop(from.text)} `;
  const part = shownPart({ term, start, end }, whole, (text) => {
    const length = wordCount(background + text);
    const opening = withoutStop(background || text);
    return (
      length >= WORDS.min &&
      length <= WORDS.max &&
      !BREAKS_OFF.test(text) &&
      !(tag && ANNOUNCES.test(text)) &&
      isPresentable(opening, analysis) &&
      !isPraise(text.slice(end), analysis) &&
      !hasLoosePlural(tag?.(opening) ?? [])
    );
  });
  if (!part || mentions(background, term.key)) return [];
  const before = part
    .slice(0, start)
    .replace(/[“"«‘]$/, '')
    .replace(/\b([Aa])n? $/, tag ? '$1(n) ' : '$&');
  const after = part.slice(end).replace(BRACKETS, '$1');
  const text = background + before + BLANK + after;
  // Not every noun can open a sentence with "of", so an option must be one that the text uses with it.
  const needsOf = before === '' && after.startsWith(' of ');
  const inNumber = inNumberOf(mention, sentence);
  return [
    {
      term,
      sentence,
      quote: quoteSpan(from, sentence),
      text: withoutStop(text.replace('(n)', '')),
      stem: wording.askBlank(withStop(capitalise(text))),
      choiceStem: askForSubject(background + before, after, term, analysis),
      show: (other) =>
        !needsOf || other.sentences.some((each) => mentions(each.text, `${other.text} of`))
          ? inNumber(other)
          : null,
    },
  ];
}

/** A text says what a term is when it brings it in, and later only uses it. */
function isEarlyUse(sentence: Sentence, { sentences, introduction }: Term): boolean {
  const isNear = ({ index }: Sentence): boolean => Math.abs(sentence.index - index) <= EARLY_USES;
  return sentence.index <= (sentences[EARLY_USES]?.index ?? Infinity) || isNear(introduction);
}

function isEntry(sentence: Sentence, analysis: Analysis): boolean {
  const [first] = analysis.mentionsIn(sentence);
  return first?.start === 0 && ENTRY.test(sentence.text.slice(first.end));
}

export function findBlanks(analysis: Analysis): UnratedClue[] {
  return analysis.sentences
    .filter(
      (each) =>
        each.isStatement && !each.inExample && !isIllustration(each) && !isCutShort(each, analysis),
    )
    .filter((each) => !isEntry(each, analysis))
    .flatMap((sentence) =>
      analysis
        .mentionsIn(sentence)
        .filter(({ term }) => isEarlyUse(sentence, term))
        .flatMap((mention) => blankClue(sentence, mention, analysis)),
    );
}
