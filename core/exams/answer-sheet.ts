import { isBlank } from '../questions/answers';
import type { Answer } from '../questions/type-rules';

export interface SavedAnswer {
  /** Null once the answer has been taken back. */
  value: Answer | null;
  /** When it was chosen, by the server's clock as the device knew it. */
  atMs: number;
}

/** By question id. */
export type AnswerSheet = Record<string, SavedAnswer>;

/** Firestore gives a map's keys back in an order of its own, which must not matter. */
function spelled({ value }: SavedAnswer): string {
  const isMap = typeof value === 'object' && value !== null && !Array.isArray(value);
  return JSON.stringify(isMap ? Object.entries(value).sort() : value);
}

export function isSameValue(one: SavedAnswer, other: SavedAnswer | undefined): boolean {
  return other !== undefined && (one.value === other.value || spelled(one) === spelled(other));
}

/**
 * The later choice wins, whichever arrives last. Two choices made in the same millisecond are told
 * apart by their spelling, so that every device and the server pick the same one.
 */
export function shouldReplaceAnswer(
  saved: SavedAnswer | undefined,
  incoming: SavedAnswer,
): boolean {
  if (!saved) return true;
  if (incoming.atMs !== saved.atMs) return incoming.atMs > saved.atMs;
  return spelled(incoming) > spelled(saved);
}

/** The one merge, for the device, a save and a submit. The order of the sheets does not matter. */
export function mergeSheets(...sheets: AnswerSheet[]): AnswerSheet {
  const merged = new Map<string, SavedAnswer>();
  for (const [id, answer] of sheets.flatMap((sheet) => Object.entries(sheet))) {
    if (shouldReplaceAnswer(merged.get(id), answer)) merged.set(id, answer);
  }
  return Object.fromEntries(merged);
}

/** A new choice is later than the one that it replaces, even if this device's clock is behind. */
export function chosenAnswer(
  value: Answer | null,
  nowMs: number,
  replaced: SavedAnswer | undefined,
): SavedAnswer {
  return { value, atMs: Math.max(Math.round(nowMs), (replaced?.atMs ?? 0) + 1) };
}

export function answeredCount(sheet: AnswerSheet): number {
  return Object.values(sheet).filter(({ value }) => !isBlank(value)).length;
}
