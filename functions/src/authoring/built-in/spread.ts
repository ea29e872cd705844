import type { Random } from '@core/random';
import type { WritingRequest, WrittenQuestion } from '../exam-request';
import { passagesAbout, passageWeights, type Passage } from '../plan';

/** A part of the body, with its share of the questions. */
interface Part {
  weight: number;
  given: number;
}

export interface Placed {
  passage: Passage;
  fact: WrittenQuestion['fact'];
  quality: number;
}

const STRETCHES = 10;
/** Enough to vary the choice among items of one quality, from seed to seed. */
const LUCK = 0.05;
/** The quality that an item forfeits for each question that its stretch has already given. */
const CROWDING = { each: 0.07, most: 0.2 };

/** Sainte-Laguë's rule: the next seat goes to the part with the lowest figure. */
const load = ({ given, weight }: Part): number => (given + 0.5) / Math.max(weight, 1e-6);

/** Each passage's focus group, and its tenth of the body within that group. */
function partsOf(passages: Passage[], { focusAreas }: WritingRequest): Map<Passage, [Part, Part]> {
  const focused = focusAreas.map(({ topic }) => new Set(passagesAbout(passages, topic)));
  const weights = passageWeights(passages, focusAreas);
  const totalChars = passages.reduce((sum, { text }) => sum + text.length, 0);
  const parts = new Map<string, Part>();
  let chars = 0;
  return new Map(
    passages.map((passage, index) => {
      const join = (name: string): Part => {
        const part = parts.get(name) ?? { weight: 0, given: 0 };
        parts.set(name, part);
        part.weight += weights[index] ?? 0;
        return part;
      };
      const group = focused.map((set) => set.has(passage)).join();
      const stretch = Math.floor((STRETCHES * (chars + passage.text.length / 2)) / totalChars);
      chars += passage.text.length;
      return [passage, [join(group), join(`${group} ${stretch}`)]];
    }),
  );
}

/**
 * Offers items to `accept` until it has taken enough. New facts go first, and then those asked
 * longest ago. Among equals, focus areas get their weights, and the rest is spread
 * evenly, unless that would mean taking a much weaker item.
 */
export function offerEvenly<T extends Placed>(
  items: T[],
  passages: Passage[],
  request: WritingRequest,
  random: Random,
  accept: (item: T) => boolean,
): void {
  const parts = partsOf(passages, request);
  const recency = new Map(request.askedFacts.map((fact, index) => [fact, index + 1]));
  const open = items.map((item) => ({
    item,
    parts: parts.get(item.passage) ?? [],
    recency: recency.get(item.fact) ?? 0,
    merit: item.quality + LUCK * random(),
  }));
  type Entry = (typeof open)[number];
  const byFocus = ({ parts: [own] }: Entry, { parts: [other] }: Entry): number =>
    own && other ? load(own) - load(other) : 0;
  const worth = ({ merit, parts: [, stretch] }: Entry): number =>
    merit - Math.min(CROWDING.most, CROWDING.each * (stretch?.given ?? 0));
  const byTurn = (a: Entry, b: Entry): number =>
    a.recency - b.recency || byFocus(a, b) || worth(b) - worth(a);
  for (let taken = 0; taken < request.questionCount && open.length > 0;) {
    const next = open.reduce((best, entry) => (byTurn(entry, best) < 0 ? entry : best));
    open.splice(open.indexOf(next), 1);
    if (!accept(next.item)) continue;
    for (const part of next.parts) part.given += 1;
    taken += 1;
  }
}
