import { shuffled } from '@core/random';
import { contentStems, coverage } from '../../words';
import { chooseDistractors, inOneCase, type Choice } from '../distractors';
import { areAkin } from '../kinship';
import type { Draft, Lead, Study, Style } from '../lead';
import { quoteSpan } from '../sentences';
import type { Term } from '../term';

type TermList = Study['lists'][number];

function recite({ category, terms, isOrdered }: TermList): string {
  const members = new Intl.ListFormat('en').format(terms.map(({ text }) => text));
  return `The ${category} are${isOrdered ? ', in order,' : ''} ${members}.`;
}

function namesItsSubject({ category, leadIn }: TermList, { title }: Study): boolean {
  return (
    coverage(
      contentStems(category),
      contentStems(`${title} ${leadIn.passage.topic} ${leadIn.passage.heading}`),
    ) > 0
  );
}

function oddOneOut(list: TermList, study: Study, style: Style): Draft | null {
  const members = shuffled(list.terms, style.random).slice(0, 3);
  // "The three main pathways" does not say of what.
  if (!/ (?:of|in|for) /.test(list.category) && !namesItsSubject(list, study)) return null;
  // The list's own passage may well go on to name more members.
  const isOutside = (term: Term): boolean =>
    !list.terms.includes(term) &&
    term.introduction.passage.heading !== list.leadIn.passage.heading &&
    !list.terms.some((member) => areAkin(member, term, study));
  const outsiderLike = (model: Term): Choice | null =>
    chooseDistractors(
      {
        key: model,
        sentence: list.leadIn,
        clue: list.category,
        show: (term) =>
          term === model || (term.score > 0.2 && isOutside(term)) ? term.text : null,
      },
      study,
      { ...style, distractorCount: 1 },
    );
  // An outsider that is like none of the members is seen at a glance.
  const choice = members.map(outsiderLike).find((found) => found && found.plausibility >= 0.3);
  if (!choice) return null;
  const [key = '', ...distractors] = inOneCase([
    ...choice.distractors,
    ...members.map(({ text }) => text),
  ]);
  return {
    stem: `Which of these is NOT one of the ${list.category}?`,
    key,
    distractors,
    plausibility: choice.plausibility,
    explanation: recite(list),
  };
}

function placeInOrder(list: TermList, style: Style): Draft {
  const names = inOneCase(list.terms.map(({ text }) => text));
  const at = Math.floor(style.random() * Math.min(names.length, 5));
  const place =
    at === names.length - 1 ? 'last' : ['first', 'second', 'third', 'fourth', 'fifth'][at];
  return {
    stem: `Of the ${list.category}, which comes ${place}?`,
    key: names[at] ?? '',
    distractors: shuffled(names.toSpliced(at, 1), style.random).slice(0, style.distractorCount),
    plausibility: 1,
    explanation: recite(list),
    claim: (option) => `Of the ${list.category}, “${option}” comes ${place}.`,
  };
}

/** What belongs to a class, and what comes where in a sequence. */
export function listLeads(study: Study): Lead[] {
  return study.lists.map((list) => ({
    sentence: list.leadIn,
    quote: quoteSpan(list.leadIn, list.members.at(-1)?.sentence ?? list.leadIn),
    about: list.category,
    prominence: 0.6,
    quality: 0.75,
    draft: (style) =>
      list.isOrdered && list.terms.length >= 4
        ? placeInOrder(list, style)
        : oddOneOut(list, study, style),
  }));
}
