/** Things that an author sets side by side, so that what is said of one tells it from the others. */
import { wordCount } from '../analysis/text';
import { isUnspaced, mentions, phraseKey } from '../words';
import type { Analysis } from './candidate';
import {
  isInGlossary,
  isInListOfRemarks,
  isSpecialist,
  namesAClass,
  namesASubject,
} from './context';
import { overlap } from './forms/pairs';
import { cell, findTables, isComparison, isInWords } from './forms/tables';
import type { Outline } from './outlines';
import { fairPoints, readsAsEntry } from './points';

const MAX_MEMBERS = 8;
const MAX_NAME_WORDS = 4;
const MOST = 0.66;
/** Anyone can tell a benefit from a drawback. */
const VERDICT =
  /\b(?:(?:dis)?advantages?|pros|cons|benefits?|drawbacks?|good|bad|(?:des)?ventajas)\b/i;
/** "Counting cells" and "Types of cell" are no sorts of cell. */
const NAMES_A_DEED = /^\S+(?:ing|[^s]s) | of /i;
const VERSUS = /\b(?:vs|versus)\b/i;

/** The noun of a name of several words, which outside English mostly comes first. */
function nounOf({ name }: Outline, { tag }: Analysis): string {
  const words = phraseKey(name).split(' ');
  const noun = words.length > 1 ? words.at(tag || isUnspaced(name) ? -1 : 0) : undefined;
  return noun && !NAMES_A_DEED.test(name) ? noun : '';
}

function groupBy(outlines: Outline[], keyOf: (outline: Outline) => string): Outline[][] {
  const groups = new Map<string, Outline[]>();
  for (const outline of outlines) {
    const key = keyOf(outline);
    if (key) groups.set(key, [...(groups.get(key) ?? []), outline]);
  }
  return [...groups.values()];
}

/** Labels of one list that name sorts or parts, where others only sum up their lines. */
function areNamedThings(group: Outline[], analysis: Analysis): boolean {
  const [first] = group;
  if (
    !first ||
    group.length < 2 ||
    isInListOfRemarks(first.label, analysis) ||
    isInGlossary(first.label)
  )
    return false;
  const { passage } = first.label;
  const above = `${passage.heading} ${first.parent?.text ?? ''}`;
  const nouns = group.map((outline) => nounOf(outline, analysis));
  const sorts = nouns.filter(
    (noun, at) => noun && nouns.some((other, i) => i !== at && other === noun),
  );
  const isInTitle = ({ name }: Outline): boolean => mentions(above, name.split(' ')[0] ?? '');
  if (group.length === 2)
    return sorts.length === 2 || (VERSUS.test(above) && group.every(isInTitle));
  const terms = group.filter(
    (each) =>
      isSpecialist(each.name, each.label, analysis) ||
      fairPoints(each, analysis).some(
        ({ text, sentence }) => sentence === each.label && readsAsEntry(text, analysis),
      ),
  );
  return namesAClass(above) || Math.max(sorts.length, terms.length) >= group.length * MOST;
}

/** Titles that one list announces, or that are sorts of one thing. */
function setsOfTitles(named: Outline[], all: Outline[], analysis: Analysis): Outline[][] {
  const titles = groupBy(
    named.filter(({ label }) => label.block.kind === 'heading'),
    ({ name }) => phraseKey(name),
  ).flatMap((slides) => slides.slice(0, 1));
  const byName = new Map(titles.map((title) => [phraseKey(title.name), title]));
  const announced = all
    .filter(({ name, label }) => namesAClass(`${label.passage.heading} ${name}`))
    .map(({ points }) =>
      points.flatMap(({ text }) => byName.get(phraseKey(text.replace(/, and$/, ''))) ?? []),
    );
  const sorts = groupBy(titles, (title) => nounOf(title, analysis));
  return [...announced, ...sorts];
}

/** The things that a comparison table has across its top, each with its own cells. */
function setsOfColumns(analysis: Analysis): Outline[][] {
  return findTables(analysis)
    .filter(isComparison)
    .map(({ header, rows }) =>
      [...(header.block.cells ?? []).keys()].slice(1).map((column) => ({
        name: cell(header, column),
        label: header,
        points: rows.flatMap((sentence) => {
          const [feature, value] = [cell(sentence, 0), cell(sentence, column)];
          const text = mentions(value, feature) ? value : `${feature}: ${value}`;
          return isInWords(value, analysis) ? [{ text, sentence }] : [];
        }),
      })),
    );
}

/** The things down the side of a table, which may run on over several slides. */
function setsOfRows(analysis: Analysis): Outline[][] {
  const rows = findTables(analysis)
    .filter((table) => analysis.isDeck && !isComparison(table))
    .flatMap(({ header, rows }) =>
      rows.map((row) => ({
        name: cell(row, 0),
        label: row,
        parent: header,
        points: [{ text: cell(row, 1).split('. ')[0] ?? '', sentence: row }],
      })),
    );
  return groupBy(rows, ({ parent }) => parent?.text ?? '');
}

/** Equal for the labels of one list. */
function listOf({ label: { block, passage }, parent }: Outline): string {
  if (block.kind === 'heading') return '';
  const above = parent?.block.kind === 'list-item' ? parent.index : passage.heading;
  return `${passage.page} ${above} ${block.kind} ${block.level}`;
}

/** "Memory" takes in "sensory memory", and so does a title whose slide only lists it. */
function takesIn(general: Outline, member: Outline): boolean {
  const isListed = phraseKey(general.points[0]?.text ?? '') === phraseKey(member.name);
  const isWithin = overlap(general.name, member.name) && general.name.length <= member.name.length;
  return general !== member && (isListed || isWithin);
}

export function findSiblingSets(outlines: Outline[], analysis: Analysis): Outline[][] {
  const isName = ({ name }: Outline): boolean =>
    wordCount(name) <= MAX_NAME_WORDS && namesASubject(name, analysis) && !VERDICT.test(name);
  const named = outlines.filter(isName);
  const lists = groupBy(named, listOf);
  const rows = setsOfRows(analysis).map((set) => set.filter(isName));
  return [
    ...lists.filter((group) => group.length <= MAX_MEMBERS && areNamedThings(group, analysis)),
    ...[...setsOfTitles(named, outlines, analysis), ...rows].filter(({ length }) => length > 2),
    ...setsOfColumns(analysis).filter((columns) => columns.every(isName)),
  ]
    .filter(({ length }) => length <= MAX_MEMBERS)
    .map((set) => set.filter((own) => !set.some((other) => takesIn(own, other))));
}
