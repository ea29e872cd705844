/** Things that an author sets side by side, so that what is said of one tells it from the others. */
import { wordCount } from '../analysis/text';
import { isUnspaced, phraseKey } from '../words';
import type { Analysis } from './candidate';
import { isInGlossary, isInListOfRemarks, namesASubject } from './context';
import { overlap } from './forms/pairs';
import type { Outline } from './outlines';

const MAX_MEMBERS = 8;
const MAX_NAME_WORDS = 4;
/** Anyone can tell a benefit from a drawback. */
const VERDICT =
  /\b(?:(?:dis)?advantages?|pros|cons|benefits?|drawbacks?|good|bad|(?:des)?ventajas)\b/i;
/** "Counting cells" and "Types of cell" are no sorts of cell. */
const NAMES_A_DEED = /^\S+(?:ing|[^s]s) | of /i;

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

/** Equal for the labels of one list, and for all titles. */
function listOf({ label: { block, passage }, parent }: Outline): string {
  if (block.kind === 'heading') return block.kind;
  const above = parent?.block.kind === 'list-item' ? parent.index : passage.heading;
  return `${passage.page} ${above} ${block.kind} ${block.level}`;
}

/** Labels that only stand together may be of any kinds, so they must share a noun to be sorts of one thing. */
function setsOfSorts(outlines: Outline[], analysis: Analysis): Outline[][] {
  const sorts = outlines.filter(
    ({ label }) =>
      label.block.kind === 'heading' ||
      !(isInListOfRemarks(label, analysis) || isInGlossary(label)),
  );
  return groupBy(sorts, (each) => nounOf(each, analysis))
    .flatMap((sameNoun) => groupBy(sameNoun, listOf))
    .map((set) => groupBy(set, ({ name }) => phraseKey(name)).flatMap((same) => same.slice(0, 1)))
    .filter((set) => set.length > (set[0]?.label.block.kind === 'heading' ? 2 : 1));
}

/** "Memory" takes in "sensory memory", and so does a title whose slide only lists it. */
function takesIn(general: Outline, member: Outline): boolean {
  const isListed = phraseKey(general.points[0]?.text ?? '') === phraseKey(member.name);
  const isWithin = overlap(general.name, member.name) && general.name.length <= member.name.length;
  return general !== member && (isListed || isWithin);
}

/** A slide that says what all valves are heads a topic, and the titles near it are not its like. */
function speaksOfAll(outline: Outline, analysis: Analysis): boolean {
  const opening = `${nounOf(outline, analysis)} are `;
  return outline.points.some(({ text }) => phraseKey(text).startsWith(opening));
}

export function findSiblingSets(outlines: Outline[], analysis: Analysis): Outline[][] {
  const isName = ({ name }: Outline): boolean =>
    wordCount(name) <= MAX_NAME_WORDS && namesASubject(name, analysis) && !VERDICT.test(name);
  return setsOfSorts(outlines.filter(isName), analysis)
    .filter((set) => set.length <= MAX_MEMBERS && !set.some((each) => speaksOfAll(each, analysis)))
    .map((set) => set.filter((own) => !set.some((other) => takesIn(own, other))));
}
