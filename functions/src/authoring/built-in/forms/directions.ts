/** Which way one thing moves when another does: "A rise in price reduces demand." English only. */
import { isVerb, type Tagger } from '../../analysis/english/tagger';
import { statesAFact } from '../../analysis/prose';
import type { Sentence } from '../../analysis/sentences';
import { BLANK, withStop, wordCount } from '../../analysis/text';
import { phraseKey } from '../../words';
import { candidateOf, multipleChoice, type Analysis, type Candidate } from '../candidate';
import { isFairLine, isIllustration } from '../context';

/** Each scale has its two ends, and then its middle. */
const SCALES = [
  ['increases', 'decreases', 'does not change'],
  ['increases', 'reduces', 'does not change'],
  ['raises', 'lowers', 'does not change'],
  ['rises', 'falls', 'stays the same'],
];
const CHANGE = /\b(?:(?:increase|decrease|reduce|raise|rise|fall|lower)s?|higher)\b/gi;
const CONDITION = /^(?:As|When|If) /;
/** Amounts belong to one case, a likelihood leaves the direction open, and a sequel gives it away. */
const NO_RULE =
  /[\d;:]|, \w+ing |\b(?:may|might|can|could|would|not|and|but|rather|called|some|sometimes)\b|n['’]t\b/i;
const MAX_WORDS = 28;

function directionCandidate(sentence: Sentence, tag: Tagger, analysis: Analysis): Candidate[] {
  const { text, quote } = sentence;
  const [first, second, third] = text.matchAll(CHANGE);
  if (!first || !second || third || NO_RULE.test(text) || wordCount(text) > MAX_WORDS) return [];
  // The effect is asked, which comes first only where "as" or "when" brings in its cause.
  const isCauseLast = / (?:as|when|if) /.test(text.slice(first.index, second.index));
  const { 0: verb, index } = isCauseLast ? first : second;
  const scale = SCALES.find((each) => each.includes(verb));
  const clause = text.slice(CONDITION.test(text) ? text.indexOf(', ') + 1 : 0, index);
  const isRule =
    !tag(clause).some(isVerb) &&
    !sentence.restates &&
    !isIllustration(sentence) &&
    statesAFact(sentence, analysis) &&
    isFairLine(text, sentence, analysis);
  if (!scale || !isRule) return [];
  const stem = withStop(text.slice(0, index) + BLANK + text.slice(index + verb.length));
  const options = [verb, ...scale.filter((each) => each !== verb)];
  const draft = multipleChoice(analysis.wording.askBlank(stem), options, withStop(text));
  // A rule and its mirror image are one fact.
  const subject = phraseKey(text.replace(CHANGE, '').replace(/^An? /, ''));
  return [candidateOf(sentence, quote, 0.65, [draft], subject)];
}

export function directionCandidates(analysis: Analysis): Candidate[] {
  // In a chapter, such a sentence is mostly one step of an argument.
  const { tag, sentences, isDeck } = analysis;
  return tag && isDeck ? sentences.flatMap((each) => directionCandidate(each, tag, analysis)) : [];
}
