import type { Prose } from '../../analysis/prose';
import type { Sentence } from '../../analysis/sentences';
import { withStop } from '../../analysis/text';

const POINTS_BACK =
  /^(?:this|these|that|those|it|its|they|their|he|she|his|her|such|another|the (?:other|latter|former|result))\b|\bcall(?:s|ed)? (?:this|these|it|them)\b(?! [\w ]+ (?:between|of|in which) )/i;

/** A sentence that points back at the one before it brings that one along. */
export function withContext(sentence: Sentence, prose: Pick<Prose, 'sentences'>): string {
  if (!POINTS_BACK.test(sentence.text)) return sentence.text;
  // The end of a sentence that a page break cuts may stand between the two.
  const before = prose.sentences.findLast(
    ({ index, isStatement }) =>
      index < sentence.index && index >= sentence.index - 2 && isStatement,
  );
  return before?.block.kind === sentence.block.kind
    ? `${withStop(before.text)} ${sentence.text}`
    : sentence.text;
}
