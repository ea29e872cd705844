/** Clues from sentences that open with a term which the text teaches: "Hair cells turn motion into signals." */
import { hasFiniteVerb, hasSubjectAndVerb, isFiniteVerb } from '../../analysis/english/grammar';
import { canBe, sensesOf } from '../../analysis/english/lexicon';
import { isMereRemark, onlyClassifies, tellingWordCount } from '../../analysis/english/remarks';
import type { Tagger } from '../../analysis/english/tagger';
import type { Sentence } from '../../analysis/sentences';
import type { Mention, Term } from '../../analysis/term';
import { BLANK, withStop, wordCount } from '../../analysis/text';
import { mentions } from '../../words';
import type { Analysis } from '../candidate';
import {
  isFairLine,
  isOpinion,
  isSpecific,
  isWholeSubject,
  namesAnIdea,
  namesASubject,
} from '../context';
import { isHalfEchoed } from '../hints';
import { inNumberOf, SAYS_LITTLE, type Clue } from './clue';

const OPENS_SENTENCE = /^(?:(In )(?:the |an? )?|\p{Lu}\p{Ll}{0,2} |L['’])?$/u;
const HEDGED =
  /\b(?:might|may|could|would|should|examples?|one of|some|also|another|better|not|both|just|almost|ha(?:s|ve) \w+ed)\b|n['’]t\b|;/i;
const MAX_WORDS = 30;
const MIN_TELLING_WORDS = 5;

function isTaught(term: Term, sentence: Sentence, analysis: Analysis): boolean {
  const { text, isBold, isHeading, category } = term;
  const isMarked =
    isBold || isHeading || namesAnIdea(term) || mentions(sentence.passage.heading, text);
  return (
    (category === 'noun' || namesAnIdea(term)) &&
    // An abbreviation's first letter gives it away.
    text !== text.toUpperCase() &&
    namesASubject(text, analysis) &&
    !isWholeSubject(term, analysis) &&
    isMarked &&
    isSpecific(term) &&
    !canBe(term.singular ?? text, 'noun.person') &&
    // What one group of people did, others did too.
    sensesOf(term.head).join() !== 'noun.person'
  );
}

/** Whether the words after the term say what it is or does, and are no more of its name. */
function isPredicate(rest: string, sentence: string, tag: Tagger): boolean {
  const tokens = tag(sentence);
  const verbAt = tokens.findIndex(({ start }) => start === sentence.length - rest.length);
  const complement = rest.replace(/^(?:is|are|was|were) /, '');
  // The tagger takes "separates" for a noun, even where nothing else could be the verb.
  const [, base = ''] = /^(\w+)s (?!of |that |and )/.exec(rest) ?? [];
  const isHiddenVerb = canBe(base, 'verb') && !hasFiniteVerb(tokens);
  return (
    (isFiniteVerb(tokens, verbAt) || isHiddenVerb) &&
    !/^\w+ed (?:by|in|to|for|from|with|on|at) /.test(rest) &&
    !SAYS_LITTLE.test(rest) &&
    !isOpinion(complement) &&
    !isMereRemark(complement) &&
    !onlyClassifies(complement, 'noun')
  );
}

export function openingClue(sentence: Sentence, mention: Mention, analysis: Analysis): Clue | null {
  const { term, start, end } = mention;
  const { text } = sentence;
  const { tag } = analysis;
  const opening = OPENS_SENTENCE.exec(text.slice(0, start));
  if (!opening || sentence.restates || wordCount(text) > MAX_WORDS) return null;
  if (!isTaught(term, sentence, analysis)) return null;
  // An abbreviation in brackets would spell the answer out.
  const after = text.slice(end).replace(/^ \([^()]+\)/, '');
  const rest = after.replace(/^,? /, '');
  const isStatement = !tag
    ? term.isHeading &&
      /^ \p{Ll}/u.test(after) &&
      text.endsWith('.') &&
      !analysis.language.remark?.test(rest.replace(/^\S+ /, ''))
    : opening[1]
      ? after.startsWith(', ') && hasSubjectAndVerb(tag(rest))
      : /^(?:The |An? )?$/.test(opening[0]) && isPredicate(rest, text, tag);
  // A term in bold is being introduced, so a short or hedged sentence still tells what it is.
  const isIntroduced = term.introduction === sentence && term.isBold && !analysis.isDeck;
  if (
    !isStatement ||
    tellingWordCount(rest) < MIN_TELLING_WORDS - Number(isIntroduced) ||
    HEDGED.test(isIntroduced && !rest.includes(' not ') ? rest.split(' ', 3).join(' ') : rest) ||
    isHalfEchoed(term.text, rest) ||
    !isFairLine(text, sentence, analysis)
  )
    return null;
  const before = tag ? opening[0].replace(/\b([Aa])n? $/, '$1(n) ') : opening[0];
  return {
    term,
    sentence,
    quote: sentence.quote,
    text: rest,
    stem: analysis.wording.askBlank(withStop(before + BLANK + after)),
    isUnique: true,
    isMeaning: false,
    show: inNumberOf(mention, sentence),
    quality: isIntroduced ? 0.7 : 0.52,
  };
}
