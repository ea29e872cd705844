import type { Random } from '@core/random';
import type { ExamRequest } from '../exam-request';
import { passagesAbout, passageWeights, type Passage } from '../plan';
import type { Lead } from './lead';

/** A part of the body that is owed a number of questions. */
interface Share {
  owed: number;
  given: number;
}

interface Entry {
  lead: Lead;
  /** The passages with the same focus areas as the lead's. */
  group: Share;
  /** The twentieth of the body that it falls in, and the tenth. */
  stretch: Share;
  tenth: Share;
  merit: number;
  /** 0 when the user has never been asked this; else the greater, the more recently. */
  recency: number;
}

const STRETCHES = 20;
const MAX_BLANK_SHARE = 0.3;
const PROMINENCE_BONUS = { easy: 0.25, medium: 0, hard: -0.15 };

function shareOf<K>(shares: Map<K, Share>, key: K): Share {
  const share = shares.get(key) ?? { owed: 0, given: 0 };
  shares.set(key, share);
  return share;
}

function placePassages(
  passages: Passage[],
  request: ExamRequest,
): Map<Passage, Pick<Entry, 'group' | 'stretch' | 'tenth'>> {
  const focused = request.focusAreas.map(({ topic }) => new Set(passagesAbout(passages, topic)));
  const weights = passageWeights(passages, request.focusAreas);
  const total = passages.reduce((sum, { text }) => sum + text.length, 0);
  const shares = new Map<string, Share>();
  let reached = 0;
  return new Map(
    passages.map((passage, index) => {
      const position = Math.floor((STRETCHES * (reached + passage.text.length / 2)) / total);
      reached += passage.text.length;
      const place = {
        group: shareOf(shares, `group ${focused.map((set) => set.has(passage)).join()}`),
        stretch: shareOf(shares, `stretch ${position}`),
        tenth: shareOf(shares, `tenth ${Math.floor(position / 2)}`),
      };
      for (const share of Object.values(place))
        share.owed += (weights[index] ?? 0) * request.questionCount;
      return [passage, place];
    }),
  );
}

/**
 * Offers leads to `write`, best first, until it has accepted enough or none is left. Focus weights
 * come first, then facts not yet asked, then quality weighed against an even spread.
 */
export function chooseLeads(
  leads: Lead[],
  passages: Passage[],
  request: ExamRequest,
  {
    random,
    recencyOf,
    write,
  }: { random: Random; recencyOf: (lead: Lead) => number; write: (lead: Lead) => boolean },
): void {
  const places = placePassages(passages, request);
  let open = leads.flatMap((lead): Entry[] => {
    const place = places.get(lead.sentence.passage);
    const merit =
      lead.quality + 0.15 * random() + PROMINENCE_BONUS[request.difficulty] * lead.prominence;
    return place ? [{ lead, ...place, merit, recency: recencyOf(lead) }] : [];
  });
  const timesAbout = new Map<string, number>();
  let written = 0;
  let blanks = 0;

  const priority = ({ lead, group, stretch, tenth, merit, recency }: Entry): number => {
    const isOwed = group.owed - group.given >= 0.5;
    const isOverBlanks = lead.isBlank && blanks + 1 > MAX_BLANK_SHARE * request.questionCount;
    const need = Math.max(-1.5, (stretch.owed - stretch.given) / Math.max(1, stretch.owed));
    const repeats =
      (timesAbout.get(lead.about) ?? 0) * (/^(?:year|amount)$/.test(lead.about) ? 0.3 : 1);
    return (
      (isOwed ? 100 : 0) -
      (recency > 0 ? 10 + 10 * recency : 0) -
      (isOverBlanks ? 5 : 0) +
      (tenth.given === 0 && tenth.owed >= 0.5 ? 1 : 0) +
      merit +
      0.2 * need -
      0.2 * repeats
    );
  };

  while (written < request.questionCount && open.length > 0) {
    const ranked = open
      .map((entry) => ({ entry, rank: priority(entry) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ entry }) => entry);
    const at = ranked.findIndex(({ lead }) => write(lead));
    const taken = ranked[at];
    if (!taken) return;
    open = ranked.slice(at + 1).filter(({ lead }) => lead.sentence !== taken.lead.sentence);
    for (const share of [taken.group, taken.stretch, taken.tenth]) share.given += 1;
    timesAbout.set(taken.lead.about, (timesAbout.get(taken.lead.about) ?? 0) + 1);
    written += 1;
    if (taken.lead.isBlank) blanks += 1;
  }
}
