import { expect, test } from 'vitest';
import { wellFormed } from './well-formed';

test('half an emoji is replaced at any depth, and all else is kept', () => {
  const file = new File(['text'], 'notes.txt');
  const kept = { whole: 'cells 🧬', count: 0, none: null, done: false };
  const mended = wellFormed({ ...kept, file, list: [{ cut: 'cells \ud83e' }, '\uddec'] });
  expect(mended).toEqual({ ...kept, file, list: [{ cut: 'cells \ufffd' }, '\ufffd'] });
  expect(mended.file).toBe(file);
});
