import { classes, studentsOf, teaches } from '../halls/classes/store';
import { db, inTransaction } from '../platform/firebase';
import { read, readAll } from '../platform/read';
import { dropTeacher } from './people/teachers';
import { classSeatsOf, enrolmentsOf, invitations } from './store';

async function leaveForGood(id: string, uid: string): Promise<void> {
  await inTransaction(async (transaction) => {
    const stored = await read(classes.doc(id), transaction);
    const student = await read(studentsOf(id).doc(uid), transaction);
    if (stored && teaches(stored, uid)) await dropTeacher(transaction, { ...stored, id }, uid);
    if (student?.status === 'enrolled')
      transaction.delete(classSeatsOf(id).doc(String(student.seat)));
    transaction.delete(studentsOf(id).doc(uid));
  });
}

/** With no teacher, a class is kept only so that its students can still see their own grades. */
async function closeIfUntaught(id: string): Promise<void> {
  if ((await read(classes.doc(id)))?.teachers.length) return;
  for (const invitation of await readAll(invitations.where('classId', '==', id))) {
    await invitations.doc(invitation.id).delete();
  }
  if ((await studentsOf(id).limit(1).get()).empty) await db.recursiveDelete(classes.doc(id));
}

/**
 * A student's row leaves every gradebook, and a teacher's classes pass to their co-teachers. Call it
 * after the halls have forgotten the user, since a hall writes to its participants' rows. Safe to repeat.
 */
export async function forgetUserInClasses(
  uid: string,
  email: string,
  leftAtMs: number,
): Promise<void> {
  for (const { id } of await readAll(enrolmentsOf(uid))) {
    await leaveForGood(id, uid);
    await closeIfUntaught(id);
  }
  // One that was sent since is for whoever has the address now.
  for (const { id, sentAtMs } of await readAll(invitations.where('email', '==', email))) {
    if (sentAtMs <= leftAtMs) await invitations.doc(id).delete();
  }
}
