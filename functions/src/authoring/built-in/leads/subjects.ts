import { contentStems, mentions, phraseKey } from '../../words';
import { chooseDistractors } from '../distractors';
import { awaitsMainClause, beforeSecondClause } from '../english/grammar';
import { isAnchored, isMereRemark, onlyClassifies, tellingWordCount } from '../english/remarks';
import {
  addressesReader,
  carriesOn,
  hasLooseObject,
  hasLoosePlural,
  pointsOutside,
} from '../english/stands-alone';
import { isNoun } from '../english/tagger';
import { explain } from '../explanation';
import type { Lead, Study } from '../lead';
import { quoteSpan, type Sentence } from '../sentences';
import { isPluralMention, statementsIn, type Said } from '../statements';
import type { Term } from '../term';
import { KEY_TERM_SCORE } from '../terms';
import { capitalise, isGarbled, withStop, wordCount } from '../text';
import { inNumberOf, isEverywhere, isPasserBy, specificity, termsIn } from './fit';

const SAYS_LITTLE =
  /^(?:(?:is|are|was|were|can be) (?:\w+ly )?(?:also |very |more |less |an? )?(?:important|useful|different|similar|common|possible|shown|discussed|described|called|known|needed|good|example|easy|difficult|used,)|(?:is|are) found in (?:many|nearly|almost|a wide)|was born|said|says|never|appear(?:s|ed)? (?:an?|to)|understood|moved|felt|hoped|wanted|needs? to|spen[dt]s?|(?:is|are) \w+ed that|agreed?s?|play(?:s|ed)? an? \w+ role|wrote|suggest(?:s|ed)?(?! that)|meant?s?|uses? to|(?:is|are|was|were) not|did|does|do|will (?:appear|vary|be)|may|might|would|could|looks?(?! (?:to|at)\b)|seems?|is (?:noted|denoted|written|extremely)|follows?|can (?:often|usually|sometimes|also)|(?:is|are) \w+ if|\w+ other)(?!\w)/;
const ACHIEVES =
  /^(?:propose|develop|discover|argue|found|write|invent|lead|believe|coin|devise|design|build|establish|create|publish|introduce|formulate|define|demonstrate|show|prove|identify|observe|measure|describe|explain|predict|pioneer|organi[sz]e|command|defeat|conquer|negotiate|champion|advocate|compose|paint|theori[sz]e|study|classify|calculate|find)$/;
const SETS_THE_SCENE =
  /^(?:In(?! contrast| comparison)|During|On|At|When|If|After|Before|By|Under|Within|For|Once|Without|With|To) /i;
const AFTERTHOUGHT =
  /, (?:which|who|where|whether|\w+ing|although|because|as|an?|the|such as|including|like|i\.e\.,) |—/g;
const OPENS_NEXT_CLAUSE = /, and (?:in|on|at|for|with|during) [^,]+$/;

function shortened(predicate: string): string {
  const [main = ''] = predicate.split(/, but |: (?=[A-Z]|the )/);
  const cut = [...main.matchAll(AFTERTHOUGHT)].find(
    ({ index }) => wordCount(main.slice(0, index)) >= 8 && !awaitsMainClause(main.slice(0, index)),
  );
  return cut && (wordCount(main) > 22 || pointsOutside(main) || carriesOn(main))
    ? main.slice(0, cut.index).replace(OPENS_NEXT_CLAUSE, '')
    : main;
}

function askWho(term: Term, rivals: Term[]): string {
  if (term.category === 'person') return 'who';
  const head = ({ text }: Term): string =>
    text.split(' of ')[0]?.split(' ').at(-1)?.toLowerCase() ?? '';
  const sharesHead = term.singular && rivals.every((rival) => head(rival) === head(term));
  return sharesHead && term.category === 'name' ? `which ${head(term)}` : 'which of these';
}

function isFairClue(opening: string, predicate: string, said: Said, study: Study): boolean {
  const clue = opening + predicate;
  const { key, aliases, category } = said.mention.term;
  if (
    wordCount(clue) > 34 ||
    tellingWordCount(clue) <
      (category === 'person' || category === 'place'
        ? 5
        : study.isSparse && !isAbstract(said.mention.term)
          ? 3
          : 4) ||
    tellingWordCount(predicate) < (/^(?:When|If|During|Once) /.test(opening) ? 1 : 3) ||
    isGarbled(clue)
  )
    return false;
  const complement = predicate.replace(/^(?:is|are|was|were|became) /, '');
  if (
    SAYS_LITTLE.test(predicate) ||
    isMereRemark(complement) ||
    onlyClassifies(complement, category)
  )
    return false;
  // "The bell became the **conditioned stimulus**" teaches the other term.
  if (said.from.bold.some((stretch) => complement.replace(/^(?:an?|the) /, '').startsWith(stretch)))
    return false;
  if ((!study.isSparse && addressesReader(clue)) || pointsOutside(clue) || carriesOn(clue))
    return false;
  if (/\b(?:it|its|they|their|them|he|his|him|she|her)\b/.test(opening)) return false;
  const tokens = study.tag?.(clue) ?? [];
  if (hasLooseObject(tokens)) return false;
  // Any city "is a city of contrasts", and any law can be weighed against others.
  if (category === 'place' && /^(?:is|was) an? /.test(predicate)) return false;
  if (category === 'name' && /\b(?:more|less) .* than\b/.test(predicate)) return false;
  if (!tokens.some(isNoun) || (!isPluralMention(said) && hasLoosePlural(tokens))) return false;
  return ![key, ...aliases].some((name) => mentions(clue, name));
}

/** A deed matters when it is an achievement, or touches another of the text's terms. */
function isAnecdote(
  { mention, verb }: Said,
  clue: string,
  sentence: Sentence,
  study: Study,
): boolean {
  const { category, kinds } = mention.term;
  // Rival groups do much the same.
  if (kinds.has('named body')) return !isAnchored(clue) && !/^(?:was|were) /.test(clue);
  if ((category !== 'person' && category !== 'place') || ACHIEVES.test(verb.lemma)) return false;
  return !termsIn(clue, sentence, study).some(
    (term) => term.category === 'name' || term.isBold || term.isHeading,
  );
}

function isAbstract({ kinds }: Term): boolean {
  return kinds.size > 0 && (kinds.get('thing') ?? 0) < 0.2;
}

function qualityOf(said: Said, clue: string, sentence: Sentence, study: Study): number {
  const { term } = said.mention;
  const isDefined = term.isBold || term.definition !== null;
  const isIntroduced = said.from === term.introduction && isDefined;
  const isInPassing =
    term.category === 'place' || (term.category === 'person' && term.sentences.length === 1);
  const isMarked = isDefined || term.isHeading || term.category !== 'noun' || study.isSparse;
  const anecdotePenalty = tellingWordCount(clue) < 7 ? 0.22 : 0.1;
  return (
    (isMarked ? 0.38 : 0.28) +
    0.2 * term.score +
    0.25 * specificity(clue, sentence, study) +
    (isIntroduced ? 0.12 : 0) -
    (isInPassing ? 0.06 : 0) -
    (isAnecdote(said, clue, sentence, study) ? anecdotePenalty : 0)
  );
}

/** A few words on an idea, or on a group's doings, are often as true of its rivals. */
function isMinorPoint(said: Said, clue: string, sentence: Sentence, study: Study): boolean {
  const { term } = said.mention;
  const isDeedOnly = term.kinds.has('named body') || (term.kinds.has('doer') && !term.isBold);
  if (isDeedOnly || isPasserBy(term)) return isAnecdote(said, clue, sentence, study);
  return (
    term.category === 'noun' && !study.isSparse && isAbstract(term) && tellingWordCount(clue) < 7
  );
}

function subjectLead(sentence: Sentence, said: Said, study: Study): Lead | null {
  const { mention, from, verb } = said;
  const { term } = mention;
  const whole = said.predicate.replace(/ \([^()]+\)/g, (aside) =>
    contentStems(aside).has(term.head) ? '' : aside,
  );
  const predicate = shortened(beforeSecondClause(whole, study.tag?.(whole) ?? []));
  const opening = SETS_THE_SCENE.test(said.opening) ? `${said.opening}, ` : '';
  if (
    (term.score < KEY_TERM_SCORE && term.category !== 'name') ||
    term.category === 'modifier' ||
    // The file's own subject is the answer that anyone would guess.
    term.key === phraseKey(study.title) ||
    (from !== term.introduction && isEverywhere(term, study)) ||
    !isFairClue(opening, predicate, said, study)
  )
    return null;

  const clue = opening + predicate;
  const isPast = verb.pos === 'VERB' && !verb.lower.endsWith('s') && verb.lemma !== verb.lower;
  const show =
    isPast || term.category === 'person'
      ? ({ text }: Term): string => text
      : inNumberOf(mention, from);
  return {
    sentence,
    quote: quoteSpan(from, sentence),
    about: term.key,
    prominence: term.score,
    isMinor: isMinorPoint(said, clue, sentence, study),
    quality: qualityOf(said, clue, sentence, study),
    draft(style) {
      const choice = chooseDistractors({ key: term, sentence, clue, show }, study, style);
      if (!choice) return null;
      // What one person or law did, another did not. What one organ does, another may do too.
      const isNamed = term.category === 'person' || term.category === 'name';
      const article = (option: string): string =>
        term.category === 'name' && !/['’]s /.test(option) ? 'the ' : '';
      const background = from === sentence ? '' : `${withStop(from.text)} `;
      return {
        ...choice,
        stem: capitalise(`${opening}${askWho(term, choice.rivals)} ${predicate}?`),
        explanation:
          background +
          explain(sentence, background ? choice.rivals : [term, ...choice.rivals], study),
        claim: isNamed
          ? (option) => capitalise(`${opening}${article(option)}${option} ${predicate}.`)
          : undefined,
      };
    },
  };
}

/** "Ribosomes make proteins" becomes "Which of these make proteins?". English only. */
export function subjectLeads(study: Study): Lead[] {
  return study.sentences
    .filter(
      ({ isStatement, inExample, restates, text }) =>
        isStatement && !inExample && !restates && !/^[(“"]/.test(text),
    )
    .flatMap((sentence) =>
      statementsIn(sentence, study)
        .filter(
          ({ mention }) =>
            !mention.term.traits.some((definition) => definition.sentence === sentence),
        )
        .flatMap((said) => subjectLead(sentence, said, study) ?? []),
    );
}
