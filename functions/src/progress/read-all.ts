import type { DocumentData, DocumentReference, Transaction } from 'firebase-admin/firestore';

/** The records in the order of `refs`, in one round trip. Firestore refuses an empty list. */
export async function readAll<T extends DocumentData>(
  transaction: Transaction,
  refs: DocumentReference<T, T>[],
): Promise<(T | undefined)[]> {
  return refs.length ? (await transaction.getAll(...refs)).map((doc) => doc.data()) : [];
}
