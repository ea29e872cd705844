import { statesAFact, type Prose } from '../built-in/prose';
import type { Sentence } from '../built-in/sentences';
import { isGarbled, wordCount } from '../built-in/text';
import { contentStems, coverage } from '../words';
import { groupBy, spreadBest } from './entry';

const SAYS_THE_SAME = 0.7;
const ASIDE =
  /\b(?:for example|for instance|such as when|analog|imagine|like a|credit:)|^(?:figure|table) \d|[“"]/i;

function tally(sentences: Sentence[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const stem of sentences.flatMap(({ stems }) => [...stems])) {
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  return counts;
}

/** How central each sentence is: it uses its section's own words, names its heading, or defines. */
export function centrality({ sentences }: Prose): (sentence: Sentence) => number {
  const everywhere = tally(sentences);
  const scores = new Map<Sentence, number>();
  for (const [, own] of groupBy(sentences, ({ passage }) => passage.topic)) {
    const here = tally(own);
    const weight = (stem: string): number =>
      Math.log(here.get(stem) ?? 1) * Math.log(1 + sentences.length / (everywhere.get(stem) ?? 1));
    const typical = own.map(({ stems }) =>
      [...stems].reduce((sum, stem) => sum + weight(stem) / Math.sqrt(Math.max(8, stems.size)), 0),
    );
    const top = typical.reduce((most, each) => Math.max(most, each), 1);
    for (const [index, sentence] of own.entries()) {
      const { block, quote, passage, stems, bold, text } = sentence;
      const score =
        (typical[index] ?? 0) / top +
        coverage(contentStems(passage.heading), stems) * 0.3 +
        (bold.length > 0 ? 0.3 : 0) +
        (block.text.startsWith(quote) ? 0.15 : 0) -
        (ASIDE.test(text) ? 0.4 : 0) -
        (wordCount(text) > 38 || wordCount(text) < 8 ? 0.25 : 0);
      scores.set(sentence, score);
    }
  }
  return (sentence) => scores.get(sentence) ?? 0;
}

function withoutRepeats(sentences: Sentence[]): Sentence[] {
  const kept: Sentence[] = [];
  for (const sentence of sentences) {
    const repeats = kept.some(({ stems }) => coverage(sentence.stems, stems) >= SAYS_THE_SAME);
    if (!repeats) kept.push(sentence);
  }
  return kept;
}

/** About `count` sentences that say most, shared over the topics by length and at least one each. */
export function keyPoints(prose: Prose, count: number): Sentence[] {
  const scoreOf = centrality(prose);
  const size = (own: Sentence[]): number => own.reduce((sum, { text }) => sum + text.length, 0);
  const total = size(prose.sentences);
  return groupBy(prose.sentences, ({ passage }) => passage.topic).flatMap(([, own]) => {
    const facts = own.filter((sentence) => statesAFact(sentence, prose));
    // Terse slides may hold no sentence that stands alone, but their topic still belongs in a note.
    const fragments = own.filter(
      ({ isStatement, text }) => isStatement && wordCount(text) >= 4 && !isGarbled(text),
    );
    const share = Math.max(1, Math.round((count * size(own)) / total));
    return withoutRepeats(spreadBest(facts.length > 0 ? facts : fragments, share, scoreOf));
  });
}
