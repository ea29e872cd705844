import type { RosterEntry } from '@core/halls/hall';
import { inTransaction } from '../../platform/firebase';
import { read, readAll } from '../../platform/read';
import { inGroups } from '../in-groups';
import { NO_OUTCOME, saveInGradebook } from '../scores';
import { membershipsOf, rosterOf, type StoredHall } from '../store';
import { enrolledIn, studentsOf } from './store';

/**
 * Puts a student who never joined a hall on its roster as absent, so that they can be given a make-up.
 * Gives their place in the hall, or null if its host removed them from it.
 */
export function listAsAbsent(
  hall: StoredHall,
  classId: string,
  uid: string,
): Promise<string | null> {
  return inTransaction(async (transaction) => {
    const membership = await read(membershipsOf(uid).doc(hall.id), transaction);
    if (membership) return membership.role === 'participant' ? membership.participantId : null;
    const student = await read(studentsOf(classId).doc(uid), transaction);
    if (student?.status !== 'enrolled') return null;
    const { firstName, lastName, email, emailVerified, extraMinutes } = student;
    const entry: RosterEntry = {
      ...{ userId: uid, firstName, lastName, email, emailVerified, extraMinutes },
      ...NO_OUTCOME,
      status: 'absent',
      seat: null,
      beganAtMs: null,
      makeUpClosesAtMs: null,
      dueAtMs: null,
      sharedStep: null,
      joinedAtMs: hall.endsAtMs,
    };
    const ref = rosterOf(hall.id).doc();
    transaction.create(ref, entry).create(membershipsOf(uid).doc(hall.id), {
      role: 'participant',
      participantId: ref.id,
      isCurrent: false,
      isAbsent: true,
      makeUpClosesAtMs: null,
      standing: null,
      createdAtMs: hall.endsAtMs,
    });
    saveInGradebook(transaction, hall, { id: ref.id, userId: uid }, entry);
    return ref.id;
  });
}

/** For a class's hall that has just ended. */
export async function listAbsentees(hall: StoredHall): Promise<void> {
  const { classId } = hall;
  if (!classId || hall.state !== 'pending') return;
  const [students, roster] = await Promise.all([enrolledIn(classId), readAll(rosterOf(hall.id))]);
  const absent = students.filter(
    ({ id, joinedAtMs }) =>
      joinedAtMs <= hall.endsAtMs && !roster.some(({ userId }) => userId === id),
  );
  await inGroups(absent, ({ id }) => listAsAbsent(hall, classId, id));
}
