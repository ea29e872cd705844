import { FieldValue, type Transaction } from 'firebase-admin/firestore';
import type { HallOutcome } from '@core/classes/class';
import { hallAttemptId, type RosterEntry } from '@core/halls/hall';
import { deleteAttempt } from '../exams/new-attempt';
import type { Writer } from '../platform/firebase';
import { studentsOf } from './classes/store';
import { type RosterRow, markingsOf, rosterOf, seatsOf, type StoredHall } from './store';

interface HallIds {
  id: string;
  classId?: string | null;
}

type EntryIds = Pick<RosterRow, 'id' | 'userId'>;

type Outcome = HallOutcome &
  Partial<Pick<RosterEntry, 'progressStep' | 'timeTakenSeconds' | 'finishedAtMs' | 'dueAtMs'>>;

/** Of someone who has not sat the exam. */
export const NO_OUTCOME = {
  score: null,
  unmarked: 0,
  progressStep: 0,
  timeTakenSeconds: null,
  finishedAtMs: null,
};

/** Each student has a record of their own, so that a gradebook costs one read a student and no shared lock. */
export function saveInGradebook(
  writer: Writer,
  { id, classId }: HallIds,
  { id: participantId, userId: uid }: EntryIds,
  outcome: HallOutcome | null,
): void {
  if (!classId || !uid) return;
  const copy = outcome && {
    participantId,
    status: outcome.status,
    score: outcome.score,
    unmarked: outcome.unmarked,
  };
  const outcomes = { [id]: copy ?? FieldValue.delete() };
  writer.set(studentsOf(classId).doc(uid), { outcomes }, { merge: true });
}

/**
 * Every change of a hall's scores passes through here: a submit, a time-out, an absence, a make-up,
 * a mark, a regrade and, with null, a removal. It only writes, so that 100 submits share no lock.
 */
export function saveOutcome(
  writer: Writer,
  hall: HallIds,
  entry: EntryIds,
  outcome: Outcome | null,
): void {
  const ref = rosterOf(hall.id).doc(entry.id);
  if (outcome) writer.update(ref, outcome);
  else writer.delete(ref);
  saveInGradebook(writer, hall, entry, outcome);
}

/** Takes someone out of a hall, with their answers and marks, and frees their seat. */
export function unseat(transaction: Transaction, hall: StoredHall, entry: RosterRow): void {
  const hallId = hall.id;
  saveOutcome(transaction, hall, entry, null);
  if (entry.seat !== null) transaction.delete(seatsOf(hallId).doc(String(entry.seat)));
  transaction.delete(markingsOf(hallId).doc(entry.id));
  if (entry.userId) deleteAttempt(transaction, entry.userId, hallAttemptId(hallId));
}
