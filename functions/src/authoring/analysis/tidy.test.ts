import { describe, expect, it } from 'vitest';
import { tidy } from './tidy';

describe('tidy', () => {
  it('drops an “also” that only links two sentences', () => {
    expect(tidy('Dunes also shelter the fields.')).toBe('Dunes shelter the fields.');
  });

  it.each([
    'Salt gathers on the shore but it does so also in inland lakes.',
    'Fog also occurs when warm air crosses cold water.',
    'The longest river in the whole of the country has a single source: Lake Orma.',
    'Light source: a lamp',
  ])('leaves “%s” as it is', (sentence) => {
    expect(tidy(sentence)).toBe(sentence);
  });
});
