import { expect, it } from 'vitest';
import { createTagger } from './tagger';

it('still works for the fortieth document of a process', () => {
  const taggers = Array.from({ length: 40 }, createTagger);
  expect(taggers[39]('Rivers carry silt.').map(({ pos }) => pos)).toEqual([
    'NOUN',
    'VERB',
    'NOUN',
    'PUNCT',
  ]);
});

it('keeps a hyphenated word whole, with its place in the text', () => {
  const text = 'A deep-sea vent is hot.';
  const token = createTagger()(text)[1];
  expect(text.slice(token.start, token.end)).toBe('deep-sea');
});
