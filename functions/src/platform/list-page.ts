import type { DocumentData, Query } from 'firebase-admin/firestore';

/** The stretch of a list that a caller asked for, newest first by a field of milliseconds. */
export function newestFirst<T extends DocumentData>(
  query: Query<T, T>,
  field: keyof T & string,
  { limit, before }: { limit?: number; before?: string },
): Query<T, T> {
  const ordered = query.orderBy(field, 'desc');
  const from = before ? ordered.startAfter(Date.parse(before)) : ordered;
  return limit ? from.limit(limit) : from;
}
