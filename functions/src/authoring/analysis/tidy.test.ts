import { describe, expect, it } from 'vitest';
import { tidy } from './tidy';

describe('tidy', () => {
  it('drops an “also” that only links two sentences', () => {
    expect(tidy('Dunes also shelter the fields.')).toBe('Dunes shelter the fields.');
  });

  it.each([
    ['The period \\(T\\) is the time between crests.', 'The period T is the time between crests.'],
    ['The angle $\\theta_1$ exceeds $\\Omega$.', 'The angle θ₁ exceeds Ω.'],
    ['Definition 12 A spit is a ridge of sand.', 'A spit is a ridge of sand.'],
  ])('makes “%s” plain', (sentence, plain) => {
    expect(tidy(sentence)).toBe(plain);
  });

  it.each([
    'A boat costs $5 and a net $7.',
    'The speed \\(v^2\\) or \\(\\mine\\) grows.',
    'Salt gathers on the shore but it does so also in inland lakes.',
    'Fog also occurs when warm air crosses cold water.',
    'The longest river in the whole of the country has a single source: Lake Orma.',
    'Light source: a lamp',
  ])('leaves “%s” as it is', (sentence) => {
    expect(tidy(sentence)).toBe(sentence);
  });
});
