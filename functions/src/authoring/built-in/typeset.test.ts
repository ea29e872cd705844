import katex from 'katex';
import { expect, it } from 'vitest';
import { typeset } from './typeset';

it.each([
  ['Is x_n bounded?', 'x_n'],
  ['Take (v_k)_(k∈N).', '(v_k)_{k∈N}'],
  ['So e^(f(t)), too.', 'e^{f(t)}'],
])('marks the symbol in "%s" as maths that can be rendered', (text, tex) => {
  expect(typeset(text).match(/\\\((.+)\\\)/)![1]).toBe(tex);
  expect(katex.renderToString(tex, { strict: false })).toContain('katex');
});

it.each(['Call max_value or __init__ on a_b_c.', 'A _____ costs $5.', 'Already \\(x_n\\).'])(
  'leaves "%s" alone',
  (text) => expect(typeset(text)).toBe(text),
);
