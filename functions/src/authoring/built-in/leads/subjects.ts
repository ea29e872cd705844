import { contentStems, mentions } from '../../words';
import { chooseDistractors } from '../distractors';
import { isMereRemark } from '../english/defining-clauses';
import { addressesReader, carriesOn, hasLoosePlural, pointsOutside } from '../english/stands-alone';
import { asAntecedent, asSubject, ofPronoun, type Statement } from '../english/subject';
import { isNoun } from '../english/tagger';
import { explain } from '../explanation';
import type { Lead, Study } from '../lead';
import { quoteSpan, type Sentence } from '../sentences';
import type { Mention, Term } from '../term';
import { KEY_TERM_SCORE } from '../terms';
import { capitalise, isGarbled, withStop, wordCount } from '../text';
import { echoesKey, inNumberOf, specificity } from './fit';

/** A statement about a term. Its mention is in `from`: the same sentence, or the one before. */
interface Said extends Statement {
  mention: Mention;
  from: Sentence;
}

const SAYS_LITTLE =
  /^(?:(?:is|are|was|were|can be) (?:\w+ly )?(?:also |very |more |less |an? )?(?:important|useful|different|similar|common|possible|shown|discussed|described|called|known|needed|good|example|easy|difficult|used,)|said|says|wrote|suggest(?:s|ed)?|meant?s?|uses? to|(?:is|are|was|were|did|does|do) not|will (?:appear|vary|be)|may|might|would|could|looks?|seems?|is (?:noted|denoted|written|extremely)|follows?|can (?:often|usually|sometimes|also)|(?:is|are) \w+ if)(?!\w)/;
const SETS_THE_SCENE =
  /^(?:In(?! contrast| comparison)|During|On|At|When|If|After|Before|By|Under|Within|For|Once|Without|With|To) /i;
const AFTERTHOUGHT =
  /, (?:which|who|where|whether|\w+ing|although|because|as|an?|the|such as|including|like|i\.e\.,) |—/g;

function shortened(predicate: string): string {
  const [main = ''] = predicate.split(/, but |: (?=[A-Z])/);
  const cut = [...main.matchAll(AFTERTHOUGHT)].find(
    ({ index }) => wordCount(main.slice(0, index)) >= 8,
  );
  return cut && (wordCount(main) > 22 || pointsOutside(main) || carriesOn(main))
    ? main.slice(0, cut.index)
    : main;
}

function askWho(term: Term, rivals: Term[]): string {
  if (term.category === 'person') return 'who';
  const head = ({ text }: Term): string =>
    text.split(' of ')[0]?.split(' ').at(-1)?.toLowerCase() ?? '';
  const sharesHead = term.singular && rivals.every((rival) => head(rival) === head(term));
  return sharesHead && term.category === 'name' ? `which ${head(term)}` : 'which of these';
}

function isPluralMention({ mention, from }: Said): boolean {
  return inNumberOf(mention, from)(mention.term) !== mention.term.singular;
}

function isFairClue(opening: string, predicate: string, said: Said, study: Study): boolean {
  const clue = opening + predicate;
  const { key, aliases } = said.mention.term;
  if (
    wordCount(clue) > 34 ||
    contentStems(clue.replace(/\b(?:\w+ly|used)\b/g, '')).size < 4 ||
    isGarbled(clue)
  )
    return false;
  if (SAYS_LITTLE.test(predicate) || isMereRemark(predicate.replace(/^(?:is|are|was|were) /, '')))
    return false;
  if ((!study.isSparse && addressesReader(clue)) || pointsOutside(clue) || carriesOn(clue))
    return false;
  if (/\b(?:it|its|they|their|them|he|his|him|she|her)\b/.test(opening)) return false;
  const tokens = study.tag?.(clue) ?? [];
  if (!tokens.some(isNoun) || (!isPluralMention(said) && hasLoosePlural(tokens))) return false;
  return ![key, ...aliases].some((name) => mentions(clue, name));
}

function subjectLead(sentence: Sentence, said: Said, study: Study): Lead | null {
  const { mention, from, verb } = said;
  const { term } = mention;
  const predicate = shortened(said.predicate);
  const opening = SETS_THE_SCENE.test(said.opening) ? `${said.opening}, ` : '';
  if (
    term.score < KEY_TERM_SCORE ||
    term.category === 'modifier' ||
    !isFairClue(opening, predicate, said, study)
  )
    return null;

  const clue = opening + predicate;
  const isPast = verb.pos === 'VERB' && !verb.lower.endsWith('s') && verb.lemma !== verb.lower;
  const show =
    isPast || term.category === 'person'
      ? ({ text }: Term): string => text
      : inNumberOf(mention, from);
  const isIntroduced = from === term.introduction && (term.isBold || term.definition !== null);
  const isMarked =
    term.isBold || term.definition !== null || term.isHeading || term.category !== 'noun';
  return {
    sentence,
    quote: quoteSpan(from, sentence),
    about: term.key,
    prominence: term.score,
    quality:
      (isMarked ? 0.38 : 0.28) +
      0.2 * term.score +
      0.25 * specificity(clue, sentence, study) +
      (isIntroduced ? 0.12 : 0),
    draft(style) {
      const choice = chooseDistractors({ key: term, sentence, clue, show }, study, style);
      if (!choice || echoesKey(clue, choice)) return null;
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

function saidIn(sentence: Sentence, study: Study, find = [asSubject, asAntecedent]): Said[] {
  return study.clausesOf(sentence).flatMap((clause, position) => {
    const offset = sentence.text.indexOf(clause.text);
    return study.mentionsIn(sentence).flatMap((mention) => {
      const within = { ...mention, start: mention.start - offset, end: mention.end - offset };
      // A later clause leans on the first, unless it brings in a term of its own.
      const leans = position > 0 && mention.term.introduction !== sentence;
      if (within.start < 0 || within.end > clause.text.length || leans) return [];
      return find
        .flatMap((read) => read(within, clause) ?? [])
        .map((statement) => ({ ...statement, mention, from: sentence }));
    });
  });
}

/** "It holds the genes", straight after a one-clause sentence whose subject is a term. */
function saidOfLastSubject(sentence: Sentence, study: Study): Said[] {
  const [clause] = study.clausesOf(sentence);
  const previous = study.sentences[sentence.index - 1];
  const statement = clause && ofPronoun(clause);
  if (!statement || previous?.block !== sentence.block || study.clausesOf(previous).length !== 1)
    return [];
  return saidIn(previous, study, [asSubject])
    .filter((said) => {
      const isPerson = said.mention.term.category === 'person';
      return isPerson
        ? /he$/i.test(statement.pronoun)
        : statement.pronoun === (isPluralMention(said) ? 'They' : 'It');
    })
    .map(({ mention, from }) => ({ ...statement, mention, from }));
}

/** "Ribosomes make proteins" becomes "Which of these make proteins?". English only. */
export function subjectLeads(study: Study): Lead[] {
  return study.sentences
    .filter(
      ({ isStatement, inExample, restates, text }) =>
        isStatement && !inExample && !restates && !/^[(“"]/.test(text),
    )
    .flatMap((sentence) =>
      [...saidIn(sentence, study), ...saidOfLastSubject(sentence, study)]
        .filter(
          ({ mention }) =>
            !mention.term.traits.some((definition) => definition.sentence === sentence),
        )
        .flatMap((said) => subjectLead(sentence, said, study) ?? []),
    );
}
