import { isBeneath } from './entries';
import type { Prose } from './prose';
import { restOfPassage, type Sentence } from './sentences';

/** The first sentence of each bullet point straight beneath a line. */
export function bulletsUnder(leadIn: Sentence, { sentences }: Prose): Sentence[] {
  const level = sentences[leadIn.index + 1]?.block.level;
  const bullets: Sentence[] = [];
  for (const sentence of restOfPassage(leadIn, sentences)) {
    const { block } = sentence;
    // Slides often number a list without indenting it beneath its lead-in.
    const isNumberedOn =
      leadIn.quote.endsWith(':') && !leadIn.block.label && block.label !== undefined;
    const isUnder = isBeneath(block, leadIn.block) || isNumberedOn;
    if (block.kind !== 'list-item' || !isUnder) break;
    if (block.level === level && bullets.at(-1)?.block !== block) bullets.push(sentence);
  }
  return bullets;
}
