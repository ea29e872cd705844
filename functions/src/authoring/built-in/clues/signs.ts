/** Weighs the signs that a line defines its term. No one of them settles it. */
import type { Definition } from '../../analysis/definition';
import { agreesWithDictionary } from '../../analysis/english/kinds';
import { tellingWordCount } from '../../analysis/english/remarks';
import type { Term } from '../../analysis/term';
import { mentions } from '../../words';
import type { Analysis } from '../candidate';
import {
  isInListOfRemarks,
  isSpecialist,
  isUsedElsewhere,
  namesAnIdea,
  namesASubject,
} from '../context';
import { areSiblings } from '../distractors';
import { isHalfEchoed } from '../hints';
import { CLASSIFIES, listsExamples, NARROWS, shapeOf } from './certainty';

/** Few definitions below `doubtful` make a usable question, most from `likely`, and nearly all from `strong`. */
export const POINTS = { doubtful: 5, likely: 6, strong: 7 };
const MAX_TERM_WORDS = 3;
const TWIN_REACH = 12;
const TELLING_WORDS = { few: 4, many: 6 };
/** Figures, examples, advice and stories belong to one case. */
const PARTICULAR = /\d\d|^e\.g|^\P{L}|\b(?:should|must|may|will|your?|we|was|were)\b/u;

/** A list that explains two terms of a subject is a glossary, whatever its other labels look like. */
function isAmongTerms(term: Term, { terms }: Analysis): boolean {
  const isBeside = (other: Term): boolean =>
    other.introduction.passage === term.introduction.passage && areSiblings(term, other);
  return (
    terms.filter((other) => other !== term && isBeside(other) && isSpecialist(other)).length > 1
  );
}

/** "Normal good" beside "inferior good": an author who explains both is telling them apart. */
function hasTwin(term: Term, { terms, tag }: Analysis): boolean {
  // Outside English, the noun of a term mostly comes first.
  const nounOf = ({ words }: Term): string | undefined => words.at(tag ? -1 : 0);
  return terms.some(
    (other) =>
      other !== term &&
      other.words.length === term.words.length &&
      nounOf(other) === nounOf(term) &&
      (other.isBold || other.traits.length > 0) &&
      Math.abs(other.introduction.index - term.introduction.index) <= TWIN_REACH,
  );
}

type Sign = [holds: boolean, points: number];

function signsInEnglish(
  term: Term,
  text: string,
  isMereLabel: boolean,
  analysis: Analysis,
): Sign[] {
  return [
    [agreesWithDictionary(term.singular ?? term.text, text), 2],
    [isAmongTerms(term, analysis), 2],
    [isSpecialist(term), 1],
    [NARROWS.test(text) || mentions(text, 'of'), 1],
    // An everyday label that no other sentence uses only sums its line up.
    [term.words.length === 1 && !isSpecialist(term), isMereLabel ? -3 : -1],
    [term.words.includes('of'), -2],
    // Names belong to one case.
    [/ \p{Lu}\p{Ll}/u.test(text), -3],
  ];
}

/** How much speaks for `text` being what the term means, and for the term being worth asking. */
export function pointsFor(
  term: Term,
  { sentence, label, form, confidence }: Definition,
  text: string,
  analysis: Analysis,
): number {
  const { tag, language } = analysis;
  const isUsed = isUsedElsewhere(term, sentence);
  // What a law or a theory says is its meaning, though it is a whole statement.
  const isIdea = namesAnIdea(term);
  const isRemark = tag
    ? form === 'gloss' && !isIdea && shapeOf(text, tag) === 'remark'
    : (language.remark?.test(text) ?? true);
  const signs: Sign[] = [
    // Other languages have fewer signs to gather points from.
    [!isRemark, tag ? 3 : 4],
    [hasTwin(term, analysis), 2],
    [isIdea, 2],
    [form === 'phrase' && (/^An? /.test(sentence.text) || CLASSIFIES.test(text)), 2],
    [label?.block.kind !== 'heading' && mentions(sentence.passage.heading, term.text), 2],
    [term.isBold || confidence === 1, 1],
    [isUsed, 1],
    [tellingWordCount(text) >= TELLING_WORDS.many, 1],
    [tellingWordCount(text) < TELLING_WORDS.few, -1],
    [isHalfEchoed(term.text, text), -1],
    [term.traits.length > 1, -1],
    ...(tag ? signsInEnglish(term, text, form === 'gloss' && !isUsed, analysis) : []),
  ];
  return signs.reduce((sum, [holds, points]) => sum + (holds ? points : 0), 0);
}

/** Whether points alone may make a question of a line that no rule takes for a definition. */
export function couldBeMeaning(
  term: Term,
  { sentence, label, form }: Definition,
  text: string,
  analysis: Analysis,
): boolean {
  return (
    term.category === 'noun' &&
    term.words.length <= MAX_TERM_WORDS &&
    (!label || label.index === sentence.index - 1) &&
    !sentence.inExample &&
    !PARTICULAR.test(text) &&
    !listsExamples(text) &&
    !(form === 'gloss' && isInListOfRemarks(label ?? sentence, analysis)) &&
    namesASubject(term.text, analysis)
  );
}
