import { expect, it } from 'vitest';
import { isOpinion } from './context';

it.each([
  ['A beam, crucial for hull stiffness', true],
  ['A beam that runs above the keel, bolted to each rib', false],
])('takes “%s” for praise: %s', (text, isPraise) => {
  expect(isOpinion(text)).toBe(isPraise);
});
