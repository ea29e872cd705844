/** Clues from sentences that state a fact about a key term, without defining it. */
import { isFiniteVerb } from '../../analysis/english/grammar';
import { isMereRemark, onlyClassifies, tellingWordCount } from '../../analysis/english/remarks';
import {
  addressesReader,
  carriesOn,
  hasLoosePlural,
  hasLoosePronoun,
} from '../../analysis/english/stands-alone';
import { isNoun, isVerb, type Token } from '../../analysis/english/tagger';
import { statesAFact } from '../../analysis/prose';
import { quoteSpan, type Sentence } from '../../analysis/sentences';
import type { Mention, Term } from '../../analysis/term';
import { BLANK, capitalise, withoutStop, withStop, wordCount } from '../../analysis/text';
import { mentions } from '../../words';
import type { Analysis } from '../candidate';
import {
  isCutShort,
  isIllustration,
  isOpinion,
  isPresentable,
  isSpecialist,
  isSpecific,
  isUsedElsewhere,
  isWholeSubject,
  namesASubject,
} from '../context';
import { isRecurring } from '../distractors';
import { inNumberOf, SAYS_LITTLE, type Clue } from './clue';
import { openingClue } from './openings';

const MAX_WORDS = 42;
/** A sentence that only uses a term must say this much to single it out. */
const RESERVE_TELLING_WORDS = 7;
const NAMES_IT =
  /(?<!also |so-|which |that |who )(?:called(?: as)?|known as|termed|referred to as|(?:said to (?:be|have)|we say that .{3,30} is)(?= (?:an? )?$)|we call (?:it|this)|llaman?|llamad[ao]s?|denominan?|denominad[ao]s?|conocen? como|conocid[ao]s? como|appelée?s?|appelle|(?:cham|denomin)ad[ao]s?(?: de)?|conhecid[ao]s? como|chama(?:mos|-se)(?: de)?|nennt man) (?:the |an? |el |la |una? |le |d(?:ie|en|as) )?[“"«‘]?$/;
const STATES_NAME =
  /\b(?:is|are|be|became|process|se|est|sont|são) (?:\w+ )?(?:called|known|termed|referred|llam|denomin|conoc|appel|cham)| é cham|we call/;
const POINTS_BACK =
  /^Th(?:is|ese)(?: [\p{L}-]+){0,3} (?:is|are) (?:\w+ )?(?:called|known|termed|referred)/u;
const OPENS_SENTENCE =
  /^(?:(?:In|During|The \w+ of) )?(?:[Tt]he |[Aa]\(n\) |\p{Lu}\p{Ll}{1,2} |L['’])?$/u;
const EQUATES = / (?:is|are|constitutes?|forms?|makes? up|becomes?) (?:the |a\(n\) )?$/;
const HEDGED =
  /\b(?:might|may|can be|could|would|should|example|one of|some|sometimes|often|like|not|no|also|other|many|more|less|better)\b|n['’]t\b/i;
/** Of a term in bold, a sentence may say "not" or "more" and still tell what it is. */
const UNSURE =
  /\b(?:might|may|can|could|would|should|example|one|some|also|another|better|ha(?:s|ve) \w+ed)\b/i;
const ACHIEVES =
  /^(?:propose|develop|discover|argue|found|write|invent|lead|coin|devise|design|build|establish|create|publish|introduce|formulate|define|demonstrate|show|prove|identify|pioneer|theori[sz]e|classify|find|observe|adopt|reason|conclude|describe|explain|suggest|claim|study|measure|calculate|organi[sz]e|defeat|sign|issue)$/;

/** "In 1610," or "Using a prism," before the one who did it. */
const SETS_A_DEED =
  /^(?:(?:In|On|Around|Sometime in) [^,]*(?:, )?\d{4}s?,?|(?!During)\w+ing (?:the|an?) [^,]+,) /;

/** One of a list, or half of a compound: too many other words would do there. */
function isLooselyHeld({ start, end }: Mention, text: string, tokens: Token[]): boolean {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const previous = tokens.findLast((token) => token.end <= start);
  return (
    /(?:[-/(（]|\b(?:and|or|such as|like|including|y|o|et|ou|und|oder) (?:the |an? )?)$/.test(
      before,
    ) ||
    /^(?:[-/’']| \d|,? (?:and|or|y|o|et|ou|und|oder) |, \S+(?: \S+)?,)/.test(after) ||
    /^(?:NOUN|PROPN|ADJ)$/.test(tokens.find((token) => token.start >= end)?.pos ?? '') ||
    isNoun(previous) ||
    previous?.pos === 'ADJ'
  );
}

/** A sentence with its term left out, where the sentence gives the name or sets it in bold. */
function blankClue(sentence: Sentence, mention: Mention, analysis: Analysis): Clue | null {
  const { term, start, end } = mention;
  const { text, bold } = sentence;
  // After a phrase of several words, "also known as" names what those words describe.
  const lead = text.slice(0, start);
  const isRenamed = term.introduction === sentence && term.isBold && bold.length === 1;
  const isNamed = NAMES_IT.test(
    isRenamed && wordCount(lead) > 8 ? lead.replace(', also ', ', ') : lead,
  );
  const isBoldHere = term.introduction === sentence && term.isBold && bold.length <= 2;
  const isReserve = !isNamed && !isBoldHere;
  // A name that is dropped in passing and never used again is trivia.
  const isInPassing =
    isNamed &&
    !STATES_NAME.test(lead) &&
    bold.length === 0 &&
    (term.sentences.length === 1 || term.category === 'name');
  const isInBrackets = /\([^()]*$/.test(lead);
  // Slides put any words in bold.
  const isStress =
    isBoldHere &&
    !isNamed &&
    analysis.isDeck &&
    !(analysis.tag && (isSpecialist(term) || isUsedElsewhere(term, sentence)));
  if (isInPassing || isInBrackets || isStress) return null;
  if (term.category === 'person' || (isReserve && !isKeyTerm(term, analysis))) return null;
  const previous = analysis.sentences[sentence.index - 1];
  const from =
    POINTS_BACK.test(text) && previous?.passage === sentence.passage ? previous : sentence;
  const tokens = analysis.tag?.(text) ?? [];
  const before = text
    .slice(0, start)
    .replace(/[“"«‘]$/, '')
    .replace(/\b([Aa])n? $/, analysis.tag ? '$1(n) ' : '$&');
  // An abbreviation in brackets would spell the answer out.
  const after = text
    .slice(end)
    .replace(/^([.,]?)[”"»’]/, '$1')
    .replace(/^ ?[(（][^()（）]+[)）]/, '');
  const background = from === sentence ? '' : `${withStop(from.text)} `;
  const clue = `${background}${before.replace('(n)', '')} ${after}`;
  // In the middle of a sentence, many an everyday word would fit.
  const isAtAnEnd =
    OPENS_SENTENCE.test(before) ||
    /^, (?:which|an?) /.test(after) ||
    ((isReserve || EQUATES.test(before)) && /^(?:\.?$| of )/.test(after));
  // What follows "is" would have been taken for a meaning, if it were more than a remark.
  const isRemark = /^ (?:is|are|was|were) (?!\w+ed |made )/.test(after);
  const isUnique =
    isNamed || (isBoldHere && !isRemark && isSpecific(term) && term.category !== 'modifier');
  const isSentence =
    !analysis.tag || (tokens.some((_, at) => isFiniteVerb(tokens, at)) && !isVerb(tokens[0]));
  if (
    !isSentence ||
    !statesAFact(from, analysis) ||
    !isPresentable(from.text, analysis) ||
    from.restates ||
    // A bare "this" may name any part of the sentence before, unless that sets out one case.
    (/^This is /.test(text) && !/^(?:When|If) /.test(from.text)) ||
    (!isNamed && (carriesOn(text) || (isBoldHere ? UNSURE : HEDGED).test(text))) ||
    /^A (?:second|third|fourth) \w+, /.test(text) ||
    (!isNamed && addressesReader(text)) ||
    (!isNamed && !(isAtAnEnd && namesASubject(term.text, analysis))) ||
    isOpinion(clue) ||
    /\b[Ss]teps? \d|^(?:where|Or) /.test(text) ||
    // A label, or a heading that runs into its paragraph, is no part of the sentence.
    (before === '' &&
      (analysis.tag ? /^(?::| [–—-] | \p{Lu}\p{Ll})/u : /^(?::| [–—-] )/).test(after)) ||
    / (?:may|might) /.test(text) ||
    (term.category === 'modifier' && wordCount(withoutStop(after)) > 0) ||
    tellingWordCount(clue) < (isNamed ? 4 : isReserve ? RESERVE_TELLING_WORDS : 5) ||
    isLooselyHeld(
      { ...mention, end: text.length - after.length },
      text,
      isNamed ? tokens.filter((token) => token.end > start) : tokens,
    ) ||
    hasLoosePlural(from === sentence ? tokens : [])
  )
    return null;
  // Not every noun can open a sentence with "of", so an option must be one that the text uses with it.
  const fitsBlank = ({ text: name, sentences }: Term): boolean =>
    before !== '' ||
    !after.startsWith(' of ') ||
    sentences.some((each) => mentions(each.text, `${name} of`));
  return {
    term,
    sentence,
    quote: quoteSpan(from, sentence),
    text: clue,
    stem: analysis.wording.askBlank(withStop(background + before + BLANK + after)),
    isUnique,
    isMeaning: false,
    show: (other) => (fitsBlank(other) ? inNumberOf(mention, sentence)(other) : null),
    isReserve,
    quality: isNamed
      ? isBoldHere && bold.length > 0 && !isWholeSubject(term, analysis)
        ? 0.92
        : 0.68
      : isReserve
        ? 0.3
        : 0.56,
  };
}

/** A term of an English chapter that is worth asking wherever the text uses it. */
function isKeyTerm(term: Term, { tag, isDeck }: Analysis): boolean {
  const { category, isBold, isHeading, kinds } = term;
  if (!tag || isDeck) return false;
  if (category === 'name')
    return isBold || isHeading || kinds.has('named law') || kinds.has('named event');
  return category === 'noun' && isBold;
}

/** Whether a teacher would ask what the term does, where the text only says so in passing. */
function isWorthAsking(term: Term, sentence: Sentence, verb: Token): boolean {
  const { category, isBold, kinds } = term;
  if (category === 'person') return ACHIEVES.test(verb.lemma);
  return (
    category === 'name' && (kinds.has('named law') || (isBold && term.introduction === sentence))
  );
}

/** "Ribosomes make proteins" becomes "Which of these make proteins?". English only. */
function subjectClue(sentence: Sentence, mention: Mention, analysis: Analysis): Clue | null {
  const { term, start, end } = mention;
  const { tag } = analysis;
  const before = sentence.text.slice(0, start);
  const opening =
    (term.category === 'person' ? SETS_A_DEED : /^In \d{4}, /).exec(before)?.[0] ?? '';
  const article =
    term.category === 'person'
      ? /^(?!Wh|Al?though|As |After)(?:[\p{L}.-]+ ){0,4}$/u
      : /^(?:[Tt]he |An? )?$/;
  if (!tag || !article.test(before.slice(opening.length)) || sentence.restates) return null;
  const [clause] = analysis.clausesOf(sentence);
  const rest = sentence.text.slice(end).replace(/^(?: \([^()]+\))?(?: of \d{4})? /, '');
  const tokens = tag(sentence.text);
  const verbAt = tokens.findIndex((token) => token.start === sentence.text.length - rest.length);
  const verb = tokens[verbAt];
  // The tagger may take a word of the term itself for a verb, as in "the Factory Act".
  const isFirstVerb =
    tokens.findIndex(
      (token, at) => (token.end <= start || token.start >= end) && isFiniteVerb(tokens, at),
    ) === verbAt;
  if (!clause || !verb || !isFirstVerb) return null;
  const isReserve = !isWorthAsking(term, sentence, verb);
  const isSpokenOf = !analysis.isDeck && term.category === 'noun' && isRecurring(term);
  if (isReserve && !isSpokenOf && !isKeyTerm(term, analysis)) return null;
  const clauseEnd = sentence.text.indexOf(clause.text) + clause.text.length;
  const [predicate = ''] = withoutStop(sentence.text.slice(verb.start, clauseEnd)).split(
    /, (?:which|but|such as|although|because) |—/,
  );
  const complement = predicate.replace(/^(?:is|are|was|were) /, '');
  // "The protein made in the liver is…": the first verb belongs to the subject.
  const isParticiple =
    /^\w+ed (?:by|in|to|for|from|with|on|at) /.test(predicate) && term.category === 'noun';
  if (
    isParticiple ||
    tellingWordCount(predicate) < 5 ||
    SAYS_LITTLE.test(predicate) ||
    HEDGED.test(predicate) ||
    isOpinion(predicate) ||
    isMereRemark(complement) ||
    onlyClassifies(complement, term.category) ||
    !statesAFact(sentence, analysis) ||
    !isPresentable(sentence.text, analysis) ||
    addressesReader(predicate) ||
    hasLoosePronoun(tokens.slice(verbAt).filter(({ lower }) => !/^(?:its|his)$/.test(lower))) ||
    carriesOn(predicate)
  )
    return null;
  const isPast = verb.lemma !== verb.lower && !/s$|^are$/.test(verb.lower);
  return {
    term,
    sentence,
    quote: sentence.quote,
    text: predicate,
    stem: capitalise(
      `${/\d{4}/.test(opening) ? opening : ''}${term.category === 'person' ? 'who' : 'which of these'} ${predicate}?`,
    ),
    isUnique: term.category === 'person' && !isReserve,
    isMeaning: false,
    show: isPast ? ({ text }) => text : inNumberOf(mention, sentence),
    isReserve,
    quality: isReserve ? 0.35 : term.introduction === sentence ? 0.55 : 0.45,
  };
}

export function findStatements(analysis: Analysis): Clue[] {
  return analysis.sentences
    .filter(
      (each) =>
        each.isStatement && !each.inExample && !isIllustration(each) && !isCutShort(each, analysis),
    )
    .flatMap((sentence) =>
      analysis.mentionsIn(sentence).flatMap((mention) => {
        const { key, aliases, traits } = mention.term;
        // A definition that was turned down would be no better with a blank in it.
        const isDefinition = traits.some((trait) => trait.sentence === sentence);
        return [openingClue, blankClue, ...(isDefinition ? [] : [subjectClue])]
          .flatMap((find) => find(sentence, mention, analysis) ?? [])
          .filter(({ text }) => wordCount(text) <= MAX_WORDS)
          .filter(({ text }) => ![key, ...aliases].some((name) => mentions(text, name)));
      }),
    );
}
