/** Clues from definitions: in sentences, in "term: meaning" lines, and beneath a label. */
import type { Definition } from '../../analysis/definition';
import { ROLE } from '../../analysis/english/defining-clauses';
import { tellingWordCount } from '../../analysis/english/remarks';
import { quoteSpan } from '../../analysis/sentences';
import type { Term } from '../../analysis/term';
import { capitalise } from '../../analysis/text';
import { mentions } from '../../words';
import type { Analysis } from '../candidate';
import {
  inSentenceCase,
  isCutShort,
  isIllustration,
  isInGlossary,
  isSpecific,
  isWholeSubject,
} from '../context';
import { isHalfEchoed } from '../hints';
import { SOUND, type Clue } from './clue';
import { certaintyOf, CLASSIFIES, listsExamples, NARROWS } from './certainty';
import { couldBeMeaning, POINTS, pointsFor } from './signs';
import { isStatedOutright, STATED, trimmed } from './description';

/** A description with fewer telling words than this is asked only after the fuller ones. */
const FULL_TELLING_WORDS = 4;
/** A function's name and parameters, which `commandCandidates` asks about. */
const CALL = /^[\w.]+\(/;
/** A symbol from a formula, or a stressed denial. */
const NO_NAME = /^\p{Lu}{1,2}$|^not? /u;
/** Without one of these, a short phrase only names a class: "a procedural language". */
const LINKS_NOUNS = / (?:of|that|which|to|in|for|from|with|by|between|and) |^when /;
/** Words with which authors remark on a term, or on one case, as often as they define it. */
const REMARKS =
  /^(?:what|something|different|one|a new|a way|the (?:next|second|third|fourth|big)) | (?:can help|helps you) |^the .+ that (?:was|were) /;
function stemFor(term: Term, definition: Definition, text: string, analysis: Analysis): string {
  const { form, scope, sentence } = definition;
  if (form === 'gloss') return analysis.wording.askTerm(capitalise(text));
  if (form === 'condition')
    return `What ${scope.startsWith('two ') ? 'are' : 'is'} ${scope} called if ${text}?`;
  const isPast = /\b(?:was|were)\b/.test(sentence.text.replace(text, ''));
  const opener =
    term.category === 'person'
      ? `who ${isPast ? 'was' : 'is'}`
      : text.startsWith('when ')
        ? 'which term applies'
        : term.category === 'modifier' && !text.startsWith('to ')
          ? 'which term describes'
          : isPast
            ? 'what name is given to'
            : 'which term refers to';
  return capitalise(`${scope && `${scope}, `}${opener} ${text}?`);
}

/** The surest questions are on a term that is marked where it is defined, and that needs knowing. */
function trustIn(
  term: Term,
  { sentence, form, confidence }: Definition,
  text: string,
  analysis: Analysis,
): number {
  // A bold label in running text sums its paragraph up as often as it names a term.
  const isLabel = form === 'gloss' && !analysis.isSparse && !isInGlossary(sentence);
  const isMarkedHere = confidence === 1 || sentence.bold.some((each) => mentions(each, term.text));
  const isKnown = term.isBold || term.isHeading || confidence > STATED;
  const marking = isMarkedHere && !isLabel ? 0.15 : isKnown ? 0 : -0.1;
  const isWeak =
    isWholeSubject(term, analysis) ||
    isHalfEchoed(term.text, text) ||
    text.includes('_') ||
    (analysis.tag !== null && !LINKS_NOUNS.test(text));
  // What a verb or an adjective means is seldom cut cleanly from its sentence.
  return marking - (isWeak ? 0.25 : 0) - (term.category === 'modifier' ? 0.2 : 0);
}

function meaningClue(term: Term, definition: Definition, analysis: Analysis): Clue | null {
  const { sentence, label, form, scope, confidence } = definition;
  if (
    isIllustration(sentence) ||
    isCutShort(sentence, analysis) ||
    CALL.test((label ?? sentence).text) ||
    NO_NAME.test(term.text) ||
    // A line under a person's name gives a view or a deed, and no meaning.
    (form === 'gloss' && term.category === 'person')
  )
    return null;
  const text = trimmed(term, definition, analysis);
  if (!text) return null;
  const isClause =
    form === 'phrase' &&
    !/^(?:an?|the|when) /.test(text) &&
    / (?:is|are) /.test(text.split(NARROWS)[0] ?? '');
  if (isClause || (form === 'phrase' && /^(?:states|says|holds|means) that /.test(text)))
    return null;
  const certainty = certaintyOf(term, definition, text, analysis);
  const spelling = definition.term.toLowerCase();
  const number = [spelling, term.text.toLowerCase()].includes(term.plural?.toLowerCase() ?? '')
    ? 'plural'
    : 'singular';
  // "A statistic" shares its stem with "statistics", and is another thing.
  const ownName = number === 'singular' && term.text === `${spelling}s` ? spelling : null;
  const isMarked =
    form === 'gloss' ? confidence === 1 && analysis.tag !== null : LINKS_NOUNS.test(text);
  const tellingWords = tellingWordCount(text);
  const isOutright = isStatedOutright(term, definition);
  const isFull = tellingWords >= FULL_TELLING_WORDS || isInGlossary(sentence);
  // An everyday word has no one meaning in a few words on a slide, or in when it happens.
  const isBrief = analysis.isDeck && tellingWords <= FULL_TELLING_WORDS && !term.isHeading;
  const isSlight = !isSpecific(term) && (isBrief || text.startsWith('when '));
  // A glossary, a title and a chapter's bold type need no further sign.
  const isVouchedFor =
    isInGlossary(sentence) || label?.block.kind === 'heading' || (term.isBold && !analysis.isDeck);
  const isWeighed = analysis.tag !== null && term.category === 'noun' && !isVouchedFor;
  const isStated = certainty === 2 && (isFull || isMarked) && !isSlight && !listsExamples(text);
  const points =
    isStated && !isWeighed ? POINTS.strong : pointsFor(term, definition, text, analysis);
  const isSure = isStated && points >= POINTS.doubtful;
  // A chapter has more to choose from than a deck.
  const isLikely = points >= (analysis.isDeck ? POINTS.likely : POINTS.strong);
  const isUnique = isSure || (isLikely && couldBeMeaning(term, definition, text, analysis));
  if (certainty === 0 && !isUnique) return null;
  // What a thing does, or when it happens, may be as true of another thing.
  const isRoundabout =
    confidence === ROLE ||
    term.text.includes(' or ') ||
    text.startsWith('when ') ||
    REMARKS.test(text);
  const fullness = Math.min(1, tellingWords / (2 * FULL_TELLING_WORDS));
  const isDeliberate = isInGlossary(sentence) || isOutright || CLASSIFIES.test(text);
  const isSound = isSure && !isRoundabout && (isFull || isOutright);
  return {
    term,
    sentence,
    quote: label ? quoteSpan(label, sentence) : sentence.quote,
    text: form === 'condition' ? `${scope}, if ${text}` : `${scope && `${scope}, `}${text}`,
    stem: stemFor(term, definition, text, analysis),
    isUnique,
    isMeaning: true,
    show: (other) => (other === term && ownName) || inSentenceCase(other[number] ?? other.text),
    quality:
      (isSound
        ? SOUND + 0.15 * fullness + trustIn(term, definition, text, analysis)
        : 0.2 + 0.1 * (isUnique ? 2 : certainty)) +
      (points < POINTS.strong ? -0.1 : 0) +
      0.1 * confidence +
      0.05 * term.score +
      (term.sentences.length > 2 ? 0.04 : 0) +
      (isSound && isDeliberate ? 0.05 : 0),
  };
}

/** The best meaning of each term that has one. Of two as good, the first is the definition. */
export function findMeanings(analysis: Analysis): Map<Term, Clue> {
  const clues = analysis.terms.flatMap((term) => {
    const [best] = term.traits
      .filter(
        ({ description }, at, all) =>
          all.findIndex((other) => other.description === description) === at,
      )
      .flatMap((definition) => meaningClue(term, definition, analysis) ?? [])
      .sort((a, b) => b.quality - a.quality);
    return best ?? [];
  });
  // What is said of two terms tells neither from the other.
  const texts = clues.map(({ text }) => text);
  return new Map(
    clues
      .filter(({ text }) => texts.indexOf(text) === texts.lastIndexOf(text))
      .map((clue) => [clue.term, clue]),
  );
}
