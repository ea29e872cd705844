/** Clues from definitions: in sentences, in "term: meaning" lines, and beneath a label. */
import type { Definition } from '../../analysis/definition';
import { hasSubjectAndVerb } from '../../analysis/english/grammar';
import { sensesOf } from '../../analysis/english/lexicon';
import { isNoun } from '../../analysis/english/tagger';
import { gloss } from '../../analysis/entries';
import { quoteSpan } from '../../analysis/sentences';
import type { Term } from '../../analysis/term';
import { capitalise, decapitalise, wordCount } from '../../analysis/text';
import { phraseKey } from '../../words';
import type { Analysis } from '../candidate';
import { inSentenceCase, isCutShort, isIllustration, isInListOfRemarks } from '../context';
import type { Outline } from '../outlines';
import { fairPoints } from '../points';
import { namesTerm, type UnratedClue } from './clue';
import { trimmed } from './description';

/** A function's name and parameters, which `commandCandidates` asks about. */
const CALL = /^[\w.]+\(/;
const OPENING_WORDS = 8;
const FIRST_POINTS = 3;
const SHORT_POINT_WORDS = 14;

function stemFor(term: Term, definition: Definition, text: string, analysis: Analysis): string {
  const { form, scope, sentence } = definition;
  // A glossary may give a whole statement as a meaning, and no term "refers to" one.
  const isStatement =
    form === 'phrase' &&
    !scope &&
    !text.startsWith('when ') &&
    hasSubjectAndVerb(analysis.tag?.(text) ?? []);
  if (form === 'gloss' || isStatement) return analysis.wording.askTerm(capitalise(text));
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

function meaningClue(
  term: Term,
  definition: Definition,
  text: string,
  analysis: Analysis,
): UnratedClue {
  const { sentence, label, form, scope } = definition;
  const spelling = definition.term.toLowerCase();
  const number = [spelling, term.text.toLowerCase()].includes(term.plural?.toLowerCase() ?? '')
    ? 'plural'
    : 'singular';
  // "A statistic" shares its stem with "statistics", and is another thing.
  const ownName = number === 'singular' && term.text === `${spelling}s` ? spelling : null;
  return {
    term,
    sentence,
    definition,
    quote: label ? quoteSpan(label, sentence) : sentence.quote,
    text: form === 'condition' ? `${scope}, if ${text}` : `${scope && `${scope}, `}${text}`,
    stem: stemFor(term, definition, text, analysis),
    show: (other) => (other === term && ownName) || inSentenceCase(other[number] ?? other.text),
  };
}

/** A line under a person's name, or in a list of merits, gives a view of it and no meaning. */
function isRemarkOn({ category }: Term, definition: Definition, analysis: Analysis): boolean {
  const { label, sentence, description } = definition;
  return (
    category === 'person' ||
    isInListOfRemarks(label ?? sentence, analysis) ||
    Boolean(analysis.language.remark?.test(description))
  );
}

/** A company or a place may bear a person's name. What describes it then names no kind of person. */
function describesNamesake({ category }: Term, description: string, { tag }: Analysis): boolean {
  if (category !== 'person' || !tag) return false;
  const nouns = tag(description).slice(0, OPENING_WORDS).filter(isNoun);
  return !nouns.some(({ lemma }) => sensesOf(lemma.toLowerCase())[0] === 'noun.person');
}

function statedMeanings(term: Term, analysis: Analysis): UnratedClue[] {
  return term.traits.flatMap((definition, at, all) => {
    const { sentence, label, form, description } = definition;
    const isSkipped =
      all.findIndex((other) => other.description === description) < at ||
      (form === 'gloss' && isRemarkOn(term, definition, analysis)) ||
      describesNamesake(term, description, analysis) ||
      isIllustration(sentence) ||
      isCutShort(sentence, analysis) ||
      CALL.test((label ?? sentence).text);
    const text = !isSkipped && trimmed(term, definition, analysis);
    return text ? [meaningClue(term, definition, text, analysis)] : [];
  });
}

/** One short line beneath a label may fit many things, where two together fit one. */
function joinedMeaning(term: Term, outline: Outline, analysis: Analysis): UnratedClue[] {
  const points = outline.points.slice(0, FIRST_POINTS);
  const [first, second] = fairPoints({ ...outline, points }, analysis).filter(
    ({ text }) => wordCount(text) <= SHORT_POINT_WORDS && !namesTerm(text, term),
  );
  if (!first || !second) return [];
  const description = `${first.text}; ${decapitalise(second.text)}`;
  const entry = gloss(second.sentence, { term: outline.name, description }, 0);
  if (isRemarkOn(term, entry, analysis)) return [];
  return [
    meaningClue(term, { ...entry, confidence: 0, label: outline.label }, description, analysis),
  ];
}

export function findMeanings(analysis: Analysis, outlines: Outline[]): UnratedClue[] {
  const firstByName = new Map(outlines.toReversed().map((each) => [phraseKey(each.name), each]));
  const clues = analysis.terms.flatMap((term) => {
    const outline = firstByName.get(term.key);
    return [
      ...statedMeanings(term, analysis),
      ...(outline ? joinedMeaning(term, outline, analysis) : []),
    ];
  });
  // What is said of two terms tells neither from the other.
  const texts = clues.map(({ text }) => text);
  return clues.filter(({ text }) => texts.indexOf(text) === texts.lastIndexOf(text));
}
