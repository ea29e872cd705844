import { contentStems, mentions } from '../../words';
import { chooseDistractors } from '../distractors';
import { isMereRemark } from '../english/defining-clauses';
import { isFiniteVerb, tokensBetween, type Clause } from '../english/grammar';
import { canBe } from '../english/lexicon';
import { addressesReader, carriesOn, hasLoosePlural, pointsOutside } from '../english/stands-alone';
import { isNoun, type Token } from '../english/tagger';
import { explain } from '../explanation';
import type { Lead, Study } from '../lead';
import { isGarbled, capitalise, wordCount } from '../text';
import type { Sentence } from '../sentences';
import type { Mention, Term } from '../term';
import { KEY_TERM_SCORE } from '../terms';
import { echoesKey, inNumberOf, specificity } from './fit';

const BEFORE_SUBJECT = /^(?:(?:the|an?|each|every) )?(?:\d{4} )?$/i;
const BEFORE_PERSON = /^(?:[\p{L}.-]+ ){0,4}$/u;
const ASIDE =
  /^(?: \p{L}(?= |,)(?! \p{L}+ (?:is|are)))?(?: \([^()]+\))?(?:, (?:an?|the|or|who|which|also) [^,]+,|—[^—]+—)? ?/u;
const SAYS_LITTLE =
  /^(?:(?:is|are|was|were|can be|may be) (?:\w+ly )?(?:also |very |not |more |less |an? )?(?:important|useful|different|similar|common|possible|shown|discussed|described|called|known|needed|good|example|easy|difficult)|said|says|suggest(?:s|ed)?|meant|uses? to|(?:is|are|was|were) not|(?:will (?:appear|vary|be)|may|might|would|could) |wrote|did not|does not|do not|looks?|seems?)\b/;

interface Statement {
  opening: string;
  predicate: string;
  verb: Token;
}

function predicateAfter(
  text: string,
  tokens: Token[],
  at: number,
): Omit<Statement, 'opening'> | null {
  const rest = tokensBetween(tokens, at);
  const verbAt = rest.findIndex(({ pos }) => pos !== 'ADV');
  const verb = rest[verbAt];
  if (!verb) return null;
  // The tagger often takes "stores" or "controls" for a noun; an article next shows that it is not.
  const isMistagged =
    isNoun(verb) &&
    verb.lower.endsWith('s') &&
    canBe(verb.lemma, 'verb') &&
    rest[verbAt + 1]?.pos === 'DET';
  if (!isFiniteVerb(rest, verbAt) && !isMistagged) return null;
  if (verb.pos === 'VERB' && isFiniteVerb(rest, verbAt + 1)) return null;
  // "The protein made in the liver is…": the first verb belongs to the subject.
  const isParticiple =
    verb.pos === 'VERB' &&
    /^(?:by|in|to|for|from|with|on|at)$/.test(rest[verbAt + 1]?.lower ?? '') &&
    /(?:ed|en|ade|ound)$/.test(verb.lower);
  if (
    isParticiple &&
    rest.slice(verbAt + 1).some((_, index) => isFiniteVerb(rest, verbAt + 1 + index))
  )
    return null;
  return {
    predicate: text
      .slice(at)
      .trim()
      .replace(/^(?:then|now|still) /, ''),
    verb,
  };
}

/** What the clause says of the mention, when the mention is its subject or is followed by ", which". */
function statementAbout(
  { term, start, end }: Mention,
  clause: Clause,
  offset: number,
): Statement | null {
  const [before, after] = [clause.text.slice(0, start - offset), clause.text.slice(end - offset)];
  const tokensBefore = tokensBetween(clause.tokens, 0, before.length);
  const isTitled =
    term.category === 'person' &&
    BEFORE_PERSON.test(before) &&
    tokensBefore.every(({ pos }) => /NOUN|PROPN|ADJ|DET/.test(pos));
  if (BEFORE_SUBJECT.test(before) || isTitled) {
    const found = predicateAfter(
      clause.text,
      clause.tokens,
      end - offset + (ASIDE.exec(after)?.[0].length ?? 0),
    );
    return found && { ...found, opening: clause.opening };
  }
  const relative = /^(?: \([^()]+\))?, (?:which|who) /.exec(after);
  const isClearlyMeant = term.isBold || term.category === 'person' || term.category === 'name';
  if (!relative || !isClearlyMeant || /\b(?:of|and|or) (?:the |an? )?$/.test(before)) return null;
  const found = predicateAfter(clause.text, clause.tokens, end - offset + relative[0].length);
  const isMidSentence = !tokensBefore.some((_, index) => isFiniteVerb(tokensBefore, index));
  if (!found || /^(?:means?|meant|makes? it|led to|results? in)\b/.test(found.predicate))
    return null;
  return {
    ...found,
    predicate: isMidSentence ? (found.predicate.split(', ')[0] ?? '') : found.predicate,
    opening: '',
  };
}

function shortened(predicate: string): string {
  const cuts = [
    ...predicate.matchAll(
      /, (?:which|who|where|\w+ing|although|because|as|an?|the|but|such as|including|like|i\.e\.,) |—|: /g,
    ),
  ];
  const cut = cuts.find(({ index }) => wordCount(predicate.slice(0, index)) >= 8);
  if (/: |, but /.test(predicate)) return predicate.split(/: |, but /)[0] ?? '';
  return cut && (wordCount(predicate) > 22 || pointsOutside(predicate))
    ? predicate.slice(0, cut.index)
    : predicate;
}

function askWho(term: Term, rivals: Term[]): string {
  if (term.category === 'person') return 'who';
  const head = (other: Term): string =>
    other.text.split(' of ')[0]?.split(' ').at(-1)?.toLowerCase() ?? '';
  const sharesHead =
    term.text.includes(' ') && term.singular && rivals.every((rival) => head(rival) === head(term));
  return sharesHead && term.category === 'name' ? `which ${head(term)}` : 'which of these';
}

function subjectLead(
  sentence: Sentence,
  mention: Mention,
  statement: Statement,
  study: Study,
): Lead | null {
  const { term } = mention;
  const predicate = shortened(statement.predicate);
  const keepsOpening =
    /^(?:In(?! contrast| comparison)|During|On|At|When|If|After|Before|By|Under|Within|For|Once|Without|With|To) /i.test(
      statement.opening,
    );
  const opening = keepsOpening ? `${statement.opening}, ` : '';
  const clue = opening + predicate;
  if (
    wordCount(clue) > 34 ||
    SAYS_LITTLE.test(predicate) ||
    addressesReader(clue) ||
    isGarbled(clue)
  )
    return null;
  if (pointsOutside(clue) || /\b(?:it|its|they|their|them|he|his|him|she|her)\b/.test(opening))
    return null;
  if (
    [term.key, ...term.aliases].some((name) => mentions(clue, name)) ||
    contentStems(clue).size < 4
  )
    return null;

  const isRemark =
    isMereRemark(predicate.replace(/^(?:is|are|was|were) /, '')) || /^is used,/.test(predicate);
  const isPluralSubject = sentence.text.slice(mention.start, mention.end).endsWith('s');
  if (isRemark || carriesOn(clue) || (!isPluralSubject && hasLoosePlural(study.tag?.(clue) ?? [])))
    return null;

  const isPast =
    /ed$/.test(statement.verb.lower) ||
    (statement.verb.pos === 'VERB' &&
      !statement.verb.lower.endsWith('s') &&
      statement.verb.lemma !== statement.verb.lower);
  const show =
    isPast || term.category === 'person'
      ? ({ text }: Term): string => text
      : inNumberOf(mention, sentence);
  const isIntroduced = sentence === term.introduction && term.isBold;
  return {
    sentence,
    about: term.key,
    prominence: term.score,
    quality:
      0.35 +
      0.2 * term.score +
      0.25 * specificity(clue, sentence, study) +
      (isIntroduced ? 0.2 : 0),
    draft(style) {
      const choice = chooseDistractors({ key: term, sentence, clue, show }, study, style);
      if (!choice || echoesKey(clue, choice)) return null;
      const isNamed = term.category === 'person' || term.category === 'name';
      const article = (option: string): string =>
        term.category === 'name' && !/['’]s /.test(option) && option.includes(' ') ? 'the ' : '';
      return {
        ...choice,
        stem: capitalise(`${opening}${askWho(term, choice.rivals)} ${predicate}?`),
        explanation: explain(sentence, [term, ...choice.rivals], study),
        claim: isNamed
          ? (option) => capitalise(`${opening}${article(option)}${option} ${predicate}.`)
          : undefined,
      };
    },
  };
}

/** "Ribosomes make proteins" becomes "Which of these make proteins?". English only. */
export function subjectLeads(study: Study): Lead[] {
  return study.sentences.flatMap((sentence) => {
    if (!sentence.isStatement || sentence.inExample || /^[(“"]/.test(sentence.text)) return [];
    const worthAsking = study
      .mentionsIn(sentence)
      .filter(
        ({ term }) =>
          term.score >= KEY_TERM_SCORE &&
          term.category !== 'modifier' &&
          term.definition?.sentence !== sentence,
      );
    return study.clausesOf(sentence).flatMap((clause, position) => {
      const offset = sentence.text.indexOf(clause.text);
      return worthAsking.flatMap((mention) => {
        const isWithin = mention.start >= offset && mention.end <= offset + clause.text.length;
        // A later clause leans on the first, unless it brings in a term of its own.
        if (!isWithin || (position > 0 && mention.term.introduction !== sentence)) return [];
        const statement = statementAbout(mention, clause, offset);
        return (statement && subjectLead(sentence, mention, statement, study)) ?? [];
      });
    });
  });
}
