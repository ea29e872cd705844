import { gunzipSync, gzipSync } from 'node:zlib';
import type { CollectionReference, DocumentReference, Transaction } from 'firebase-admin/firestore';
import { BANK } from '@core/bank/bank-limits';
import {
  type BankContents,
  type BankEntry,
  countQuestions,
  type DrawHistory,
} from '@core/bank/entry';
import { FORMAT_VERSION } from '@core/format-version';
import { MEGABYTE } from '@core/limits';
import type { Material } from '@core/materials/material';
import { materialsPath, userPath } from '@core/paths';
import { removeFromCourse, showInCourse } from '../materials/course-entry';
import { materialsOf } from '../materials/store';
import { collectionOf, documentOf, inTransaction } from '../platform/firebase';
import { readEach } from '../platform/read';
import { stillSealed } from './sealed';

/** The bank of questions that have no file. No material's id can hold this sign. */
export const NO_FILE = '~';

/** A writer had nothing more to give for some criteria, and is not asked again for a while. */
interface Exhaustion {
  key: string;
  code: string;
  reason: string;
  untilMs: number;
}

/** How far the model on this machine has come with a file. */
export interface Fill {
  askedCount: number;
  /** The passages that gave nothing. */
  spent: string[];
  isDone: boolean;
}

/** One record to a file, so that an exam costs one read for each. No client can read it. */
interface StoredBank {
  formatVersion: number;
  /** The entries, oldest first, as gzipped JSON. */
  entries: Uint8Array;
  exhaustions: Exhaustion[];
  fill: Fill | null;
}

export interface Bank extends BankContents, Pick<StoredBank, 'exhaustions' | 'fill'> {
  uid: string;
  id: string;
  /** Null for `NO_FILE`, and for a file that has been deleted. */
  file: Material | null;
}

export type BankChange = Partial<Pick<Bank, 'entries' | 'exhaustions' | 'fill'>>;

/** A Firestore document holds 1 MiB. */
const MAX_ENTRY_BYTES = 0.8 * MEGABYTE;
/** Enough for thirty of the largest exams, and small beside a document's limit. */
const REMEMBERED_DRAWS = 3000;

export function banksOf(uid: string): CollectionReference<StoredBank, StoredBank> {
  return collectionOf<StoredBank>(`${userPath(uid)}/banks`);
}

/** Apart from the bank, so that an exam does not rewrite every question of its files. */
function historyRef(uid: string, id: string): DocumentReference<DrawHistory, DrawHistory> {
  return documentOf<DrawHistory>(`${materialsPath(uid)}/${id}/history/facts`);
}

function unpacked(stored: StoredBank | undefined): BankEntry[] {
  return stored ? (JSON.parse(gunzipSync(stored.entries).toString('utf8')) as BankEntry[]) : [];
}

/** In the order of `ids`. A file that has no questions yet has an empty bank. */
export async function readBanks(
  uid: string,
  ids: string[],
  transaction?: Transaction,
): Promise<Bank[]> {
  const [stored, histories, files] = await Promise.all([
    readEach(
      ids.map((id) => banksOf(uid).doc(id)),
      transaction,
    ),
    readEach(
      ids.map((id) => historyRef(uid, id)),
      transaction,
    ),
    readEach(
      ids.map((id) => materialsOf(uid).doc(id)),
      transaction,
    ),
  ]);
  const entries = stored.map(unpacked);
  const sealedExamIds = await stillSealed(uid, entries.flat());
  return ids.map((id, index) => ({
    uid,
    id,
    file: files[index] ?? null,
    entries: entries[index] ?? [],
    history: histories[index] ?? { facts: [] },
    sealedExamIds,
    exhaustions: stored[index]?.exhaustions ?? [],
    fill: stored[index]?.fill ?? null,
  }));
}

export async function readBank(uid: string, id: string, transaction?: Transaction): Promise<Bank> {
  return (await readBanks(uid, [id], transaction))[0] as Bank;
}

export async function bankIdsOf(uid: string): Promise<string[]> {
  return (await banksOf(uid).select().get()).docs.map(({ id }) => id);
}

export const isDeleted = ({ id, file }: Bank): boolean => id !== NO_FILE && file === null;

/** The oldest entries make room, but for those whose mark keeps other questions out of exams. */
function packed(entries: BankEntry[]): { kept: BankEntry[]; bytes: Buffer } {
  const bytes = gzipSync(JSON.stringify(entries));
  if (entries.length <= BANK.maxQuestionsPerFile && bytes.length <= MAX_ENTRY_BYTES) {
    return { kept: entries, bytes };
  }
  const isMarked = ({ sealedIn, isFlagged }: BankEntry): number =>
    Number(Boolean(sealedIn ?? isFlagged));
  const queue = entries.toSorted((a, b) => isMarked(a) - isMarked(b));
  const dropped = new Set(queue.slice(0, Math.ceil(entries.length / 10)));
  return packed(entries.filter((entry) => !dropped.has(entry)));
}

/** For a bank that was read in the same transaction. It keeps the count on the file's card true. */
export function saveBank(transaction: Transaction, bank: Bank, change: BankChange): void {
  const { uid, id, file, entries, exhaustions, fill } = { ...bank, ...change };
  const { kept, bytes } = packed(entries);
  transaction.set(banksOf(uid).doc(id), {
    formatVersion: FORMAT_VERSION,
    entries: bytes,
    exhaustions,
    fill,
  });
  const questionCount = countQuestions(kept);
  if (file && questionCount !== (file.questionCount ?? 0)) {
    transaction.update(materialsOf(uid).doc(id), { questionCount });
    showInCourse(transaction, { ...file, uid, id, questionCount });
  }
}

/** Gives the bank as it then is. A change of null, or a file that has been deleted, writes nothing. */
export function changeBank(
  uid: string,
  id: string,
  change: (bank: Bank) => BankChange | null,
): Promise<Bank> {
  return inTransaction(async (transaction) => {
    const bank = await readBank(uid, id, transaction);
    const changed = isDeleted(bank) ? null : change(bank);
    if (changed) saveBank(transaction, bank, changed);
    return { ...bank, ...changed };
  });
}

/** The bank's entries, with `mark` set on some of them. */
export function withMark(bank: Bank, marked: BankEntry[], mark: Partial<BankEntry>): BankChange {
  return {
    entries: bank.entries.map((each) => (marked.includes(each) ? { ...each, ...mark } : each)),
  };
}

export function recordDraw(transaction: Transaction, bank: Bank, drawn: BankEntry[]): void {
  const movedToEnd = (earlier: string[], now: string[]): string[] =>
    [...earlier.filter((each) => !now.includes(each)), ...now].slice(-REMEMBERED_DRAWS);
  const { facts, questionIds = [] } = bank.history;
  transaction.set(historyRef(bank.uid, bank.id), {
    facts: movedToEnd(
      facts,
      drawn.map(({ fact }) => fact),
    ),
    questionIds: movedToEnd(
      questionIds,
      drawn.map(({ question }) => question.id),
    ),
  });
}

/** The question as it leaves the bank. Its file may have been renamed since it was written. */
export function questionOf({ file }: Bank, { question }: BankEntry): BankEntry['question'] {
  const { source } = question;
  return file && source
    ? { ...question, source: { ...source, fileName: file.fileName } }
    : question;
}

/**
 * Deletes a file's record together with its bank, so that no writer can add to the bank afterwards.
 * What the user wrote or edited stays, among the questions that have no file.
 */
export async function deleteFileAndBank(uid: string, id: string): Promise<void> {
  await inTransaction(async (transaction) => {
    const [bank, unfiled] = (await readBanks(uid, [id, NO_FILE], transaction)) as [Bank, Bank];
    const own = bank.entries.filter(({ question }) => question.engine === null);
    if (own.length > 0) saveBank(transaction, unfiled, { entries: [...unfiled.entries, ...own] });
    if (bank.file) removeFromCourse(transaction, { ...bank.file, uid, id });
    transaction
      .delete(banksOf(uid).doc(id))
      .delete(historyRef(uid, id))
      .delete(materialsOf(uid).doc(id));
  });
}
