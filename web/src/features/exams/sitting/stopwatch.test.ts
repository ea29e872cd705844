import { expect, it } from 'vitest';
import { Stopwatch } from './stopwatch';

it('counts only while it runs', () => {
  let nowMs = 0;
  const stopwatch = new Stopwatch(() => nowMs);
  stopwatch.setRunning(true);
  nowMs += 400;
  stopwatch.setRunning(false);
  nowMs += 9000;
  stopwatch.setRunning(true);
  nowMs += 100;
  expect(stopwatch.elapsedMs).toBe(500);
});

it('catches up with time counted elsewhere, and never goes back', () => {
  let nowMs = 0;
  const stopwatch = new Stopwatch(() => nowMs);
  stopwatch.setRunning(true);
  nowMs += 400;
  stopwatch.catchUpTo(5000);
  nowMs += 100;
  stopwatch.catchUpTo(1000);
  expect(stopwatch.elapsedMs).toBe(5100);
});
