/** Whether an author meant to define a term, or only said something about it. */
import type { Definition } from '../../analysis/definition';
import { ROLE } from '../../analysis/english/defining-clauses';
import { hasSubjectAndVerb, headNoun, isNounPhrase } from '../../analysis/english/grammar';
import { canBe, isTechnical } from '../../analysis/english/lexicon';
import { isMereRemark, onlyClassifies } from '../../analysis/english/remarks';
import { addressesReader, carriesOn } from '../../analysis/english/stands-alone';
import { isNoun, isPlural, type Tagger } from '../../analysis/english/tagger';
import { ADVICE } from '../../analysis/entries';
import type { Term } from '../../analysis/term';
import { decapitalise, wordCount } from '../../analysis/text';
import { mentions } from '../../words';
import type { Analysis } from '../candidate';
import {
  isInGlossary,
  isInListOfRemarks,
  isSpecific,
  isUsedElsewhere,
  isWholeSubject,
  namesASubject,
} from '../context';
import { STATED } from './description';

/** A term that is not marked as one shows itself by coming back. */
const MIN_USES = 3;
export const NARROWS = /\b(?:that|which|who|whose|where|when|we|used)\b/;
/** "The union of two adults" and "a region linked to speech" narrow their class with no clause. */
const QUALIFIED =
  /^the (?:\S+ ){1,3}(?:of|between|to) |^an? (?:\S+ )?(?:form|type|process|method|technique|system|set|collection|group|measure|sequence|branch) (?:of|for) |^an? .+ (?:\w{3,}ed|made|consisting|containing) (?:to|by|of|with|for|from|in) /;
/** Openings that only a definition has. */
export const CLASSIFIES =
  /^the (?:\w+ )?(?:process|study|ability|practice|belief|tendency|amount|number|rate|ratio|loss|movement|volume|set|extent|degree|difference|period|limit) (?:of|to|by|that|in|between|when) /;
/** "The banks agreed not to lend" reports what happened once. */
const TELLS_AN_EVENT = /^(?:\S+ ){1,3}\w{3,}ed (?:not|that) /;

/** Whether a line beside a label says what the thing is, what it does, or only something about it. */
export function shapeOf(text: string, tag: Tagger): 'thing' | 'action' | 'remark' {
  const tokens = tag(decapitalise(text));
  const [first, second] = tokens;
  if (!first || /^(?:helps?|should|must|can|may|might|do|not|no|see)$/.test(first.lower))
    return 'remark';
  // A comma after "when…" brings a main clause, which tells a story.
  if (first.lower === 'when') return text.includes(',') ? 'remark' : 'thing';
  if (/^(?:how|whether)$/.test(first.lower)) return 'thing';
  const isPast =
    first.lower.endsWith('ed') &&
    !/^(?:ADP|PART|SCONJ)$/.test(second?.pos ?? '') &&
    first.pos === 'VERB';
  // In "goods made for export", a participle narrows the noun down and states nothing.
  const isReduced = isNoun(first) && second?.pos === 'VERB' && /(?:ed|^made)$/.test(second.lower);
  if (isReduced && isPlural(first) && tokens[2]?.pos !== 'DET' && !TELLS_AN_EVENT.test(text))
    return 'thing';
  if (hasSubjectAndVerb(tokens) || isPast || first.pos === 'NUM' || TELLS_AN_EVENT.test(text))
    return 'remark';
  const isVerb =
    first.pos === 'VERB' ||
    /^(?:to|is|are)$/.test(first.lower) ||
    (canBe(first.lemma, 'verb') && (second?.pos === 'DET' || /[^s]s$/.test(first.lower)));
  if (isVerb && second?.lower !== 'of') return ADVICE.test(first.lower) ? 'remark' : 'action';
  return isNounPhrase(tokens, true) && !isMereRemark(decapitalise(text)) ? 'thing' : 'remark';
}

/** A few short pieces are examples of a term, and not its meaning. */
export function listsExamples(text: string): boolean {
  const pieces = text.split(/[,/]/).length;
  const isAPair = /^(?:(?!\w+ing )\w+ )?\w+s (?:or|and) (?:\w+ )?\w+s$/.test(text);
  return isAPair || pieces * (pieces > 2 ? 3.1 : 2.5) > wordCount(text);
}

/** How surely the author meant to define the term: 0 not at all, 1 among its like, 2 by itself. */
type Certainty = 0 | 1 | 2;

function ofSentence(
  term: Term,
  { confidence, sentence, form, scope }: Definition,
  text: string,
  { isSparse, tag }: Analysis,
): Certainty {
  const { category, isBold, isHeading, sentences } = term;
  const isKnown = isBold || isHeading || sentences.length >= MIN_USES;
  if (category === 'place' || onlyClassifies(text, category)) return 0;
  // A product's name can pass for a person's, until the text says what it is.
  if (category === 'person')
    return isKnown && canBe(headNoun(tag?.(text) ?? [])?.lemma ?? '', 'noun.person') ? 1 : 0;
  // "In a **simple epithelium**, the cells are flat" reads better with a blank.
  if (text.startsWith('when ') && sentence.text.startsWith('In ')) return 0;
  // Slides put any words in bold, and say much with "is" that defines nothing.
  const isFragment = form === 'phrase' && !/^(?:an?|the) /.test(text) && !NARROWS.test(text);
  if (isSparse && isFragment && confidence <= STATED) return 0;
  const opensWithThe =
    scope.startsWith('For a') ||
    `, ${sentence.text.toLowerCase()}`.includes(`, the ${term.words[0]}`);
  // Once a term has been defined, "the sample is…" tells what it is in one case.
  const isInstance =
    opensWithThe &&
    term.traits.some((trait) => trait.sentence.index < sentence.index && !trait.label);
  const isStory =
    category === 'noun' && !isBold && /^(?:The|An?) .+ (?:was|were) /.test(sentence.text);
  if (isInstance || isStory) return 0;
  if (isBold || CLASSIFIES.test(text)) return 2;
  const isGeneral = /^An? /.test(sentence.text);
  if (carriesOn(text) && !isHeading && !isGeneral) return 0;
  // "The price is…" and "the graph is…" pick out one thing, unless the text dwells on it as a term.
  const isInPassing = term.words.length > 1 && sentences.length === 1;
  if (opensWithThe && confidence <= STATED && (!isSpecific(term) || isInPassing)) return 0;
  if (confidence >= STATED) return isKnown || isSpecific(term) ? 2 : 0;
  // A plain "is" also brings remarks. A definition speaks of "a" thing, or narrows its class down.
  if (isGeneral) return confidence > 0.3 || isKnown ? 2 : 0;
  const isNarrowed = NARROWS.test(text) || (QUALIFIED.test(text) && category === 'noun');
  const hasClass = /^(?:an?|the|some) /.test(text) || mentions(text, term.head);
  return isNarrowed && hasClass && (isKnown || isSpecific(term)) ? 2 : 0;
}

function ofEntry(term: Term, definition: Definition, text: string, analysis: Analysis): Certainty {
  const { confidence, label, sentence } = definition;
  if (isInGlossary(sentence) && !label) return 2;
  if (/\d$/.test(term.text) && term.words.length > 1) return 0;
  const isBold = term.isBold || confidence === 1;
  const isKnown = isBold || term.isHeading || term.sentences.length >= MIN_USES;
  const isFirstLine = !label || label.index === sentence.index - 1;
  // Capitals make a title or a citation.
  const isTitle =
    !/\p{Ll}{3}/u.test(text) ||
    (text.match(/ \p{Lu}\p{Ll}|\d{2}/gu)?.length ?? 0) * 3 > wordCount(text);
  const isLeadIn = /^(?:the )?(?:two|three|four|five|six) /i.test(text) && label !== undefined;
  if (!isFirstLine || listsExamples(text) || isLeadIn || !namesASubject(term.text, analysis))
    return 0;
  // A line with no full stop beneath a bold one, in a text that uses them, is part of a figure.
  const isInFigure = label && !sentence.isStatement && !isInGlossary(sentence);
  if (isInFigure || isInListOfRemarks(label ?? sentence, analysis)) return 0;
  if (!analysis.tag) {
    if (analysis.language.remark?.test(text)) return 0;
    // A numbered label names a step, which means little away from the other steps.
    return (isKnown || confidence === STATED) && (isBold || !label) && !sentence.block.label
      ? 2
      : 1;
  }
  // A few words beneath a label are a note on it.
  const isNote = label !== undefined && wordCount(text) < 5;
  if (isNote || isTitle || confidence < ROLE || (!isBold && term.category === 'modifier')) return 0;
  const shape = shapeOf(text, analysis.tag);
  if (shape === 'remark') return 0;
  const hasArticle = /^(?:an?|any|the) /i.test(text);
  const isNarrowed =
    NARROWS.test(text) && /^(?:an? |any |(?:\S+ )?\w+s (?:that|which|who) )/i.test(text);
  // A title may be any slogan, and its first line any remark.
  if (label?.block.kind === 'heading') return isNarrowed ? 2 : 0;
  // A label that the text does not use is the author's own summary, which nobody could name.
  const isInUse = isUsedElsewhere(term, sentence) || isTechnical(term.text) || isNarrowed;
  if (shape === 'action') return isBold && isInUse && isSpecific(term) && !label ? 2 : 1;
  if (/^\w+ing /.test(text)) return 1;
  const isDeliberate = isBold || hasArticle;
  return (label ? isDeliberate && isInUse : isDeliberate || isInUse) ? 2 : 1;
}

export function certaintyOf(
  term: Term,
  definition: Definition,
  text: string,
  analysis: Analysis,
): Certainty {
  const { form, confidence, label } = definition;
  if (form !== 'gloss') return ofSentence(term, definition, text, analysis);
  if (confidence !== ROLE || label) return ofEntry(term, definition, text, analysis);
  // What a thing does is told of many things, so it is asked only of a marked term.
  const isMarked = (term.isBold || term.isHeading) && term.category === 'noun' && isSpecific(term);
  return isMarked && !isWholeSubject(term, analysis) && !carriesOn(text) && !addressesReader(text)
    ? 2
    : 0;
}
