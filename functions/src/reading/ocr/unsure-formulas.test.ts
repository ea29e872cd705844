import { describe, expect, it } from 'vitest';
import { withUnsureFormulasUnread } from './unsure-formulas';

/** The engine is unsure of the words that end in a tilde. */
function recognised(text: string): string {
  return withUnsureFormulasUnread(
    text
      .split(' ')
      .map((word) => ({ text: word.replace(/~$/, ''), confidence: word.endsWith('~') ? 40 : 95 })),
  );
}

describe('a recognised formula', () => {
  it('is marked where the engine is unsure of a part', () => {
    expect(recognised('The energy is E = mc?~ at rest')).toBe(
      'The energy is [formula not read] at rest',
    );
  });

  it('is not seen in a bullet or an address', () => {
    expect(recognised('=~ 1 History')).toBe('= 1 History');
    expect(recognised('https://a.example/?q=1~')).toBe('https://a.example/?q=1');
  });

  it('stays where it is sure of all, as does an unsure word', () => {
    expect(recognised('Let x = 5 for Kirchhoff~')).toBe('Let x = 5 for Kirchhoff');
  });
});
