import type { NoteType } from '@core/note-kinds';
import type { Prose } from '../built-in/prose';
import type { Sentence } from '../built-in/sentences';
import {
  blankCard,
  entryOf,
  figureIn,
  listCard,
  listEntries,
  reasonCard,
  statesContrast,
  termCard,
  termEntry,
  termFamilies,
} from './built-in-entries';
import { groupBy, spreadBest, type Entry } from './entry';
import { centrality, keyPoints } from './key-points';
import { keyTerms, type KeyTerm } from './key-terms';

/** Ceilings that keep a whole book's note readable. Under them, a note grows with its file. */
const MOST = { points: 200, terms: 250, cards: 120, perPrepSection: 20, checksPerTopic: 5 };

/** One for every `sentencesEach` sentences, but enough to say something of a short file. */
function pointCount({ sentences }: Prose, sentencesEach: number): number {
  const least = Math.min(12, Math.ceil(sentences.length / Math.sqrt(sentencesEach)));
  return Math.min(MOST.points, Math.max(least, Math.round(sentences.length / sentencesEach)));
}

const points = (prose: Prose, count: number): Entry[] =>
  keyPoints(prose, count).map((sentence) => entryOf('point', sentence));

const weightiest = (terms: KeyTerm[], count: number): KeyTerm[] =>
  spreadBest(terms, count, ({ weight }) => weight);

const thinned = (entries: Entry[], count: number): Entry[] => spreadBest(entries, count, () => 0);

const inPageOrder = (entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => (a.source?.page ?? 0) - (b.source?.page ?? 0));

function central(prose: Prose, count: number, test: (sentence: Sentence) => unknown): Sentence[] {
  return spreadBest(prose.sentences.filter(test), count, centrality(prose));
}

const figureSentences = (prose: Prose, count: number): Sentence[] =>
  central(prose, count, (sentence) => figureIn(sentence, prose));

function reasonCards(prose: Prose, count: number): Entry[] {
  const sentences = central(prose, count, (sentence) => reasonCard(sentence, prose));
  return sentences.flatMap((sentence) => reasonCard(sentence, prose) ?? []);
}

function studyGuide(prose: Prose): Entry[] {
  const terms = weightiest(keyTerms(prose), MOST.terms);
  const checks = groupBy(terms, ({ sentence }) => sentence.passage.topic).flatMap(([, own]) =>
    weightiest(own, MOST.checksPerTopic).map(({ sentence, term, meaning }) =>
      entryOf('question', sentence, `Explain in your own words: ${term}`, meaning),
    ),
  );
  const lists = thinned(listEntries(prose), MOST.perPrepSection);
  const listed = new Set(lists.flatMap(({ parts = [] }) => parts.map(({ text }) => text)));
  const outline = keyPoints(prose, pointCount(prose, 5))
    .filter(({ block }) => !listed.has(block.text))
    .map((sentence) => entryOf('point', sentence));
  return [
    ...terms.map(termEntry),
    ...inPageOrder([...outline, ...lists]),
    ...checks,
    ...reasonCards(prose, MOST.perPrepSection),
  ];
}

function flashcards(prose: Prose): Entry[] {
  const others = [
    ...figureSentences(prose, MOST.perPrepSection).flatMap(
      (sentence) => blankCard(sentence, figureIn(sentence, prose) ?? '') ?? [],
    ),
    ...thinned(listEntries(prose), MOST.perPrepSection / 2).map(listCard),
    ...reasonCards(prose, MOST.perPrepSection / 2),
  ];
  const terms = weightiest(keyTerms(prose), MOST.cards - others.length);
  const cards = [...terms.map((term) => termCard(term, prose)), ...others];
  return inPageOrder(groupBy(cards, ({ lead }) => lead).flatMap(([, same]) => same.slice(0, 1)));
}

function examPrep(prose: Prose): Entry[] {
  const count = MOST.perPrepSection;
  const terms = keyTerms(prose);
  const families = thinned(termFamilies(terms), count / 2);
  const mustKnow = points(prose, Math.min(count, pointCount(prose, 40)));
  const contrasts = central(prose, count / 4, (sentence) => statesContrast(sentence, prose));
  const figures = figureSentences(prose, count).map((sentence) =>
    entryOf('figure', sentence, figureIn(sentence, prose) ?? ''),
  );
  const yearOf = ({ lead }: Entry): number => (/^\d{4}$/.test(lead) ? Number(lead) : 9999);
  const shown = [...families.flatMap(({ parts = [] }) => parts), ...mustKnow];
  // A practice question is no test when its answer stands a few lines above it.
  const unshown = terms.filter(({ sentence }) =>
    shown.every(({ source }) => source?.quote !== sentence.quote),
  );
  const asked = weightiest(unshown, count - 5).map((term) => termCard(term, prose));
  return [
    ...mustKnow,
    ...families,
    ...contrasts.map((sentence) => entryOf('contrast', sentence)),
    ...figures.sort((a, b) => yearOf(a) - yearOf(b)),
    ...thinned(listEntries(prose), count / 2),
    ...inPageOrder([...asked, ...reasonCards(prose, 5)]),
  ];
}

const GATHERERS: Record<NoteType, (prose: Prose) => Entry[]> = {
  summary: (prose) => points(prose, pointCount(prose, 12)),
  concepts: (prose) => weightiest(keyTerms(prose), MOST.terms).map(termEntry),
  'study-guide': studyGuide,
  flashcards,
  'exam-prep': examPrep,
};

export function builtInEntries(noteType: NoteType, prose: Prose): Entry[] {
  return GATHERERS[noteType](prose);
}
