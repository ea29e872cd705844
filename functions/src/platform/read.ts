import type { DocumentData, DocumentReference, Query, Transaction } from 'firebase-admin/firestore';
import { db } from './firebase';

export async function read<T extends DocumentData>(
  ref: DocumentReference<T, T>,
  transaction?: Transaction,
): Promise<T | undefined> {
  return (await (transaction ? transaction.get(ref) : ref.get())).data();
}

/** What a query finds, each record with its id. */
export async function readAll<T extends DocumentData>(
  query: Query<T, T>,
  transaction?: Transaction,
): Promise<(T & { id: string })[]> {
  const { docs } = await (transaction ? transaction.get(query) : query.get());
  return docs.map((doc) => ({ ...doc.data(), id: doc.id }));
}

/** The records in the order of `refs`, in one round trip. */
export async function readEach<T extends DocumentData>(
  refs: DocumentReference<T, T>[],
  transaction?: Transaction,
): Promise<(T | undefined)[]> {
  // Firestore refuses an empty list.
  if (refs.length === 0) return [];
  const docs = await (transaction ?? db).getAll(...refs);
  return docs.map((doc) => doc.data() as T | undefined);
}
