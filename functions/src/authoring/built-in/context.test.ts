import { expect, it } from 'vitest';
import { isOpinion, withInitials } from './context';

it.each([
  ['A beam, crucial for hull stiffness', true],
  ['A beam that runs above the keel, bolted to each rib', false],
])('takes “%s” for praise: %s', (text, isPraise) => {
  expect(isOpinion(text)).toBe(isPraise);
});

it('opens a sentence with a capital, whatever follows the blank', () => {
  expect(withInitials('Complete: _____, a soft rock, forms cliffs.', 'chalk')).toBe(
    'Complete: C_____, a soft rock, forms cliffs.',
  );
});
