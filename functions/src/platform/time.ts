import { HOUR_MS, MINUTE_MS } from '@core/limits';

export function instant(ms: number): string {
  return new Date(ms).toISOString();
}

export function instantOrNull(ms: number | null): string | null {
  return ms === null ? null : instant(ms);
}

/** A wait in words, rounded up: "1 minute", "3 hours". */
export function describeWait(ms: number): string {
  const [unit, unitMs] = ms > HOUR_MS ? ['hour', HOUR_MS] : ['minute', MINUTE_MS];
  const count = Math.max(1, Math.ceil(ms / unitMs));
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}
