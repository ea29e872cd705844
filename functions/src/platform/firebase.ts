import { getApps, initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import {
  type CollectionReference,
  type DocumentData,
  type DocumentReference,
  type DocumentSnapshot,
  getFirestore,
  GrpcStatus,
  type PartialWithFieldValue,
  type Precondition,
  type Query,
  type SetOptions,
  type Transaction,
  type UpdateData,
} from 'firebase-admin/firestore';
import { getStorage, type Storage } from 'firebase-admin/storage';

const app = getApps()[0] ?? initializeApp();

export const auth = getAuth(app);
export const db = getFirestore(app);

const RETRY_ALWAYS = 0;

/** A function, so that the Storage client loads only where files are touched. */
export function bucket(): ReturnType<Storage['bucket']> {
  const files = getStorage(app).bucket();
  // By default a write is tried once. Ours can all be repeated, and need it: reading a long file
  // keeps the process busy while Storage closes the idle connection that the next write uses.
  files.storage.retryOptions.idempotencyStrategy = RETRY_ALWAYS;
  return files;
}

export function collectionOf<T extends DocumentData>(path: string): CollectionReference<T, T> {
  return db.collection(path) as CollectionReference<T, T>;
}

export function documentOf<T extends DocumentData>(path: string): DocumentReference<T, T> {
  return db.doc(path) as DocumentReference<T, T>;
}

/** Every user's collection of this name. */
export function groupOf<T extends DocumentData>(name: string): Query<T, T> {
  return db.collectionGroup(name) as Query<DocumentData> as Query<T, T>;
}

/** The id of the user under whose record a document is stored. */
export function ownerOf(ref: { path: string }): string {
  return ref.path.split('/')[1] ?? '';
}

/** A transaction or a batch, for code that only writes. */
export interface Writer {
  set<T extends DocumentData>(
    ref: DocumentReference<T, T>,
    data: PartialWithFieldValue<T>,
    options: SetOptions,
  ): unknown;
  update<T extends DocumentData>(
    ref: DocumentReference<T, T>,
    data: UpdateData<T>,
    precondition?: Precondition,
  ): unknown;
  delete<T extends DocumentData>(ref: DocumentReference<T, T>): unknown;
}

function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/**
 * Runs `work` in a transaction, and again if it loses to another. The SDK repeats a read that lost,
 * and the emulator then says that the transaction is closed, in words that the SDK takes as final.
 */
export function inTransaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  return db.runTransaction((transaction) =>
    work(transaction).catch((error: unknown) => {
      const hasLost =
        errorCode(error) === GrpcStatus.INVALID_ARGUMENT &&
        String(error).includes('Transaction is invalid or closed');
      throw hasLost ? Object.assign(error as Error, { code: GrpcStatus.ABORTED }) : error;
    }),
  );
}

async function unlessCode(write: Promise<unknown>, ...codes: GrpcStatus[]): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    if (codes.some((code) => code === errorCode(error))) return false;
    throw error;
  }
}

/** False when the document that an update was meant for has been deleted. */
export function updated(update: Promise<unknown>): Promise<boolean> {
  return unlessCode(update, GrpcStatus.NOT_FOUND);
}

/** Takes no lock. False when the document has been changed or deleted since `record` was read. */
export function updatedIfUnchanged<T extends DocumentData>(
  record: DocumentSnapshot<T, T>,
  changes: UpdateData<T>,
): Promise<boolean> {
  const update = record.ref.update(changes, { lastUpdateTime: record.updateTime });
  return unlessCode(update, GrpcStatus.FAILED_PRECONDITION, GrpcStatus.NOT_FOUND);
}

/** False when the document was there already. */
export function created(create: Promise<unknown>): Promise<boolean> {
  return unlessCode(create, GrpcStatus.ALREADY_EXISTS);
}
