import {
  type DocumentData,
  type DocumentReference,
  FieldPath,
  type Transaction,
} from 'firebase-admin/firestore';
import { db, inTransaction } from '../platform/firebase';

/**
 * One pass over every collection of one name. A pass can be cut off anywhere and run again, so
 * `migrate` must leave a record alone that it has already changed.
 */
export interface MigrationStep {
  /** Unique within its format. The stored progress names the step by it. */
  name: string;
  collection: string;
  /** Whether a record needs this step. It is asked again inside the transaction. */
  isPending: (data: DocumentData, ref: DocumentReference) => boolean;
  migrate: (
    transaction: Transaction,
    data: DocumentData,
    ref: DocumentReference,
  ) => Promise<void> | void;
}

export const isFormat1 = ({ formatVersion }: DocumentData): boolean => formatVersion === 1;

const BATCH_SIZE = 50;

/** Migrates the records after `afterPath`, and gives the last one's path, or null at the end. */
export async function runBatch(
  step: MigrationStep,
  afterPath: string | null,
): Promise<string | null> {
  const ordered = db.collectionGroup(step.collection).orderBy(FieldPath.documentId());
  const { docs } = await (afterPath ? ordered.startAfter(afterPath) : ordered)
    .limit(BATCH_SIZE)
    .get();
  for (const { ref } of docs.filter((doc) => step.isPending(doc.data(), doc.ref))) {
    await inTransaction(async (transaction) => {
      const data = (await transaction.get(ref)).data();
      if (data && step.isPending(data, ref)) await step.migrate(transaction, data, ref);
    });
  }
  return docs[BATCH_SIZE - 1]?.ref.path ?? null;
}
