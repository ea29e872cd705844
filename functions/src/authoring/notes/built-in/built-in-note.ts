import type { NoteType } from '@core/notes/note-kinds';
import type { Prose } from '../../analysis/prose';
import type { Sentence } from '../../analysis/sentences';
import { mentions } from '../../words';
import {
  blankCard,
  entryOf,
  figureIn,
  glossary,
  listCard,
  listEntries,
  reasonCard,
  statesContrast,
  termCard,
  termEntry,
  termFamilies,
} from './built-in-entries';
import { groupBy, spreadBest, type Entry } from '../entry';
import { isTerse, keyPoints, slidePoints, study, type Study } from './key-points';
import { keyTerms, type KeyTerm } from './key-terms';

/** Ceilings that keep a whole book's note readable. Under them, a note grows with its file. */
const MOST = { points: 200, terms: 250, cards: 120, perPrepSection: 20, checksPerTopic: 5 };

/** One for every `sentencesEach` sentences, but enough to say something of a short file. */
function pointCount({ prose: { sentences } }: Study, sentencesEach: number): number {
  const least = Math.min(sentences.length, 80) / Math.sqrt(sentencesEach);
  return Math.round(Math.min(MOST.points, Math.max(least, sentences.length / sentencesEach)));
}

function points(studied: Study, sentencesEach: number, perSlide: number): Sentence[] {
  return isTerse(studied.prose.passages)
    ? slidePoints(studied, perSlide, MOST.points)
    : keyPoints(studied, pointCount(studied, sentencesEach));
}

const asPoint = (sentence: Sentence): Entry => entryOf('point', sentence);

const weightiest = (terms: KeyTerm[], count: number): KeyTerm[] =>
  spreadBest(terms, count, ({ weight }) => weight);

const thinned = (entries: Entry[], count: number): Entry[] => spreadBest(entries, count, () => 0);

const inPageOrder = (entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => (a.source?.page ?? 0) - (b.source?.page ?? 0));

function central(studied: Study, count: number, test: (sentence: Sentence) => unknown): Sentence[] {
  return spreadBest(studied.prose.sentences.filter(test), count, studied.scoreOf);
}

const figureSentences = (studied: Study): Sentence[] =>
  central(studied, MOST.perPrepSection, (sentence) => figureIn(sentence, studied));

/** Only reasons that concern a key term: the rest belong to examples. */
function reasonCards(studied: Study, count: number): Entry[] {
  const { prose, terms } = studied;
  const isOnTerm = (sentence: Sentence): boolean => {
    const claim = reasonCard(sentence, prose)?.lead;
    return claim !== undefined && terms.some(({ term }) => mentions(claim, term));
  };
  return central(studied, count, isOnTerm).flatMap((each) => reasonCard(each, prose) ?? []);
}

function studyGuide(studied: Study): Entry[] {
  const terms = weightiest(studied.terms, MOST.terms);
  const checks = groupBy(terms, ({ sentence }) => sentence.passage.topic).flatMap(([, own]) =>
    weightiest(own, MOST.checksPerTopic).map(({ sentence, term, meaning }) =>
      entryOf('question', sentence, `Explain: ${term}`, meaning),
    ),
  );
  const lists = thinned(listEntries(studied.prose), MOST.perPrepSection);
  const listed = new Set(lists.flatMap(({ parts = [] }) => parts.map(({ text }) => text)));
  const outline = points(studied, 5, 6)
    .filter(({ block }) => !listed.has(block.text))
    .map(asPoint);
  return [
    ...terms.map(termEntry),
    ...inPageOrder([...outline, ...lists]),
    ...checks,
    ...reasonCards(studied, MOST.perPrepSection),
  ];
}

/** One card for each date or amount, and none that its topic's name gives away. */
function figureCards(studied: Study): Entry[] {
  const dated = studied.prose.sentences.filter((sentence) => figureIn(sentence, studied));
  return groupBy(dated, (sentence) => figureIn(sentence, studied) ?? '').flatMap(([figure, same]) =>
    spreadBest(
      same.filter(({ passage }) => !passage.topic.includes(figure)),
      1,
      studied.scoreOf,
    ).flatMap((sentence) => blankCard(sentence, figure) ?? []),
  );
}

interface BuiltInEntries {
  entries: Entry[];
  /** Whether a ceiling left out cards that could have been made. */
  isCutShort: boolean;
}

function flashcards(studied: Study): BuiltInEntries {
  const [figures, lists] = [figureCards(studied), listEntries(studied.prose)];
  const reasons = reasonCards(studied, Infinity);
  const others = [
    ...thinned(figures, MOST.perPrepSection),
    ...thinned(lists, MOST.perPrepSection / 2).map(listCard),
    ...reasonCards(studied, MOST.perPrepSection / 2),
  ];
  const terms = weightiest(studied.terms, MOST.cards - others.length);
  const cards = [...terms.map((term) => termCard(term, studied.prose)), ...others];
  const foundCount = studied.terms.length + figures.length + lists.length + reasons.length;
  return {
    entries: inPageOrder(
      groupBy(cards, ({ lead }) => lead).flatMap(([, same]) => same.slice(0, 1)),
    ),
    isCutShort: cards.length < foundCount,
  };
}

function examPrep(studied: Study): Entry[] {
  const { prose, terms } = studied;
  const count = MOST.perPrepSection;
  const families = thinned(termFamilies(terms), count / 2);
  const contrasts = central(studied, count / 4, (sentence) => statesContrast(sentence, prose));
  const figures = figureSentences(studied).map((sentence) =>
    entryOf('figure', sentence, figureIn(sentence, studied) ?? ''),
  );
  const yearOf = ({ lead }: Entry): number => (/^\d{4}$/.test(lead) ? Number(lead) : 9999);
  const facts = [
    ...families,
    ...contrasts.map((sentence) => entryOf('contrast', sentence)),
    ...figures.sort((a, b) => yearOf(a) - yearOf(b)),
    ...thinned(listEntries(prose), count / 2),
  ];
  const isNew = ({ quote }: Sentence, shown: Entry[]): boolean =>
    shown.flatMap((entry) => entry.parts ?? entry).every(({ source }) => source?.quote !== quote);
  // An opening anecdote is a topic of its own, but nothing in it must be known.
  const topics = groupBy(prose.sentences, ({ passage }) => passage.topic);
  const slight = new Set(
    topics.flatMap(([topic, own]) =>
      own.length * topics.length * 4 < prose.sentences.length ? [topic] : [],
    ),
  );
  const mustKnow = keyPoints(studied, Math.min(count, pointCount(studied, 40)))
    .filter((sentence) => isNew(sentence, facts) && !slight.has(sentence.passage.topic))
    .map(asPoint);
  // A practice question is no test when its answer stands a few lines above it.
  const unshown = terms.filter(({ sentence }) => isNew(sentence, [...facts, ...mustKnow]));
  const asked = weightiest(unshown, count - 5).map((term) => termCard(term, prose));
  return [
    ...inPageOrder(mustKnow),
    ...facts,
    ...inPageOrder([...asked, ...reasonCards(studied, 5)]),
  ];
}

const GATHERERS: Record<Exclude<NoteType, 'flashcards'>, (studied: Study) => Entry[]> = {
  summary: (studied) => points(studied, 12, 2).map(asPoint),
  concepts: ({ terms }) => glossary(weightiest(terms, MOST.terms)),
  'study-guide': studyGuide,
  'exam-prep': examPrep,
};

export function builtInEntries(noteType: NoteType, prose: Prose): BuiltInEntries {
  const studied = study(prose, keyTerms(prose));
  if (noteType === 'flashcards') return flashcards(studied);
  return { entries: GATHERERS[noteType](studied), isCutShort: false };
}
