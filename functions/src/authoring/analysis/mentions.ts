import { isUnspaced, remembering, stem, words } from '../words';
import type { Mention, Term } from './term';

const MAX_TERM_WORDS = 7;

const stemOf = remembering((word) => words(word).map(stem).join(' '));

/** Finds terms in a text under any of their names, nested ones too. Longer mentions come first. */
export function mentionFinder(terms: Term[]): (text: string) => Mention[] {
  const byKey = new Map<string, Term>();
  for (const term of terms) for (const alias of term.aliases) byKey.set(alias, term);
  for (const term of terms) byKey.set(term.key, term);
  const firstWords = new Set([...byKey.keys()].map((key) => key.split(' ')[0]));
  const unspaced = terms.filter(({ text }) => isUnspaced(text));
  const opensATerm = (word: string): boolean => {
    const key = stemOf(word);
    return firstWords.has(key.includes(' ') ? key.slice(0, key.indexOf(' ')) : key);
  };

  return (text) => {
    const found: Mention[] = [];
    const spans = [...text.matchAll(/[\p{L}\p{M}\p{N}_]+(?:['’]s\b)?/gu)];
    spans.forEach((first, at) => {
      if (!opensATerm(first[0])) return;
      let key = '';
      for (const span of spans.slice(at, at + MAX_TERM_WORDS)) {
        key += (key && ' ') + stemOf(span[0]);
        const term = byKey.get(key);
        const end = span.index + span[0].replace(/['’]s$/, '').length;
        if (term && !/[,;:()]/.test(text.slice(first.index, end)))
          found.push({ term, start: first.index, end });
      }
    });
    for (const term of unspaced) {
      const start = text.indexOf(term.text);
      if (start >= 0) found.push({ term, start, end: start + term.text.length });
    }
    return found.sort((a, b) => b.end - b.start - (a.end - a.start));
  };
}

/** Drops each mention that lies within a longer one: "acid" in "amino acid". */
export function outermost(mentions: Mention[]): Mention[] {
  const kept: Mention[] = [];
  for (const mention of mentions) {
    if (!kept.some(({ start, end }) => mention.start < end && start < mention.end))
      kept.push(mention);
  }
  return kept.sort((a, b) => a.start - b.start);
}
