import { PRACTICE } from '@core/card';
import { plural } from '@/lib/format';

export function describeDue(dueCount: number): string {
  return dueCount >= PRACTICE.maxCountedDue
    ? `${dueCount}+ cards due`
    : `${plural(dueCount, 'card')} due`;
}

/** "10 min", "3 hours", "4 days". */
export function describeWait(seconds: number): string {
  const minutes = Math.max(1, Math.round(seconds / 60));
  if (minutes < 60) return `${minutes} min`;
  const hours = Math.round(minutes / 60);
  return hours < 24 ? plural(hours, 'hour') : plural(Math.round(hours / 24), 'day');
}

export function describeNext(nextDueInSeconds: number | null): string {
  return nextDueInSeconds === null
    ? 'Questions that you miss and flashcards that you generate come back here.'
    : `Your next card is due in ${describeWait(nextDueInSeconds)}.`;
}
