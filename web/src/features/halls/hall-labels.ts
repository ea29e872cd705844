import type { Hall } from '@core/hall';
import { HALL } from '@core/hall-limits';
import { formatClock, plural } from '@/lib/format';

/** With the zone's short name, since a hall's people may be in several. */
export function formatStart(ms: number): string {
  return new Date(ms).toLocaleString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

export function formatTime(ms: number): string {
  return new Date(ms).toLocaleTimeString(undefined, { timeStyle: 'short' });
}

/** "4 minutes", "3 hours", "2 days". */
export function formatWait(seconds: number): string {
  const minutes = Math.max(1, Math.ceil(seconds / 60));
  if (minutes < 120) return plural(minutes, 'minute');
  const hours = Math.round(minutes / 60);
  return hours < 48 ? plural(hours, 'hour') : plural(Math.round(hours / 24), 'day');
}

/** A clock for the last three hours, which is the longest that a hall can run. */
export function formatCountdown(seconds: number): string {
  return seconds <= 3 * 3600 ? formatClock(seconds) : formatWait(seconds);
}

export function capacityLabel({ maxParticipants }: Pick<Hall, 'maxParticipants'>): string {
  return maxParticipants === null
    ? `Unlimited (up to ${HALL.participants.max})`
    : String(maxParticipants);
}

export function lateEntryLabel(hall: Pick<Hall, 'allowLateEntry' | 'lateEntryMinutes'>): string {
  return hall.allowLateEntry ? `Up to ${plural(hall.lateEntryMinutes, 'minute')}` : 'Not allowed';
}
