import { createHash } from 'node:crypto';
import { phraseKey } from './words';

/**
 * A short hash of the texts that identify a fact, such as its quote, or a defined term. Case,
 * spacing, punctuation and plurals do not change it.
 */
export function factHash(...texts: string[]): string {
  const identity = texts.map((text) => phraseKey(text) || text.trim()).join('\n');
  return createHash('sha256').update(identity).digest('base64url').slice(0, 12);
}
