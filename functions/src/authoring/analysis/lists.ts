import { isBeneath } from './entries';
import type { Prose } from './prose';
import type { Sentence } from './sentences';

/** The first sentence of each bullet point straight beneath a line. */
export function bulletsUnder(leadIn: Sentence, { sentences }: Prose): Sentence[] {
  const level = sentences[leadIn.index + 1]?.block.level;
  const bullets: Sentence[] = [];
  for (
    let sentence = sentences[leadIn.index + 1];
    sentence;
    sentence = sentences[sentence.index + 1]
  ) {
    const { block, passage } = sentence;
    // Slides often number a list without indenting it beneath its lead-in.
    const isNumberedOn =
      leadIn.quote.endsWith(':') && !leadIn.block.label && block.label !== undefined;
    const isUnder = isBeneath(block, leadIn.block) || isNumberedOn;
    if (passage !== leadIn.passage || block.kind !== 'list-item' || !isUnder) break;
    if (block.level === level && bullets.at(-1)?.block !== block) bullets.push(sentence);
  }
  return bullets;
}
