import type { Transaction } from 'firebase-admin/firestore';
import { fullName } from '@core/accounts/user';
import { CLASS } from '@core/classes/class';
import {
  classes,
  getClass,
  getTaughtClass,
  hallsGivenTo,
  requireNotArchived,
  type StoredClass,
  studentsOf,
  teaches,
} from '../../halls/classes/store';
import { membershipsOf } from '../../halls/store';
import { AppError, conflict, notFound } from '../../platform/errors';
import { inTransaction } from '../../platform/firebase';
import type { Member, Operation } from '../../platform/operation';
import { read, readEach } from '../../platform/read';
import { classSeatsOf, enrolmentsOf } from '../store';

export function requireOwner({ teachers }: StoredClass, uid: string): void {
  if (teachers[0]?.id === uid) return;
  throw new AppError(403, 'NOT_OWNER', "Only a class's owner can add or remove its teachers.");
}

/** A teacher is a host of every hall of the class. `spendInvitation` reads, and gives its write. */
export function addTeacher(
  classId: string,
  { uid, user }: Member,
  spendInvitation: (transaction: Transaction) => Promise<() => void>,
): Promise<void> {
  return inTransaction(async (transaction) => {
    const stored = await getClass(classId, transaction);
    if (teaches(stored, uid)) return;
    requireNotArchived(stored);
    if (stored.teachers.length >= CLASS.maxTeachers) {
      throw conflict(
        'CLASS_FULL',
        `This class has ${CLASS.maxTeachers} teachers, which is the most it takes.`,
      );
    }
    const given = await hallsGivenTo(classId, transaction);
    const memberships = await readEach(
      given.map(({ id }) => membershipsOf(uid).doc(id)),
      transaction,
    );
    if (memberships.some((each) => each && each.role !== 'host')) {
      throw conflict(
        'STUDENT_OF_CLASS',
        "You are on the list of one of this class's exams, so you cannot teach it.",
      );
    }
    // Someone who came in by the class's code by mistake stops being its student.
    const student = await read(studentsOf(classId).doc(uid), transaction);
    (await spendInvitation(transaction))();
    if (student?.status === 'enrolled')
      transaction.delete(classSeatsOf(classId).doc(String(student.seat)));
    transaction.delete(studentsOf(classId).doc(uid));
    transaction.update(classes.doc(classId), {
      teachers: [...stored.teachers, { id: uid, name: fullName(user) }],
    });
    transaction.set(enrolmentsOf(uid).doc(classId), { role: 'teacher' });
    for (const { id, createdAtMs } of given) {
      transaction.set(membershipsOf(uid).doc(id), { role: 'host', createdAtMs });
    }
  });
}

/** They keep the halls that they made themselves, which are of their own exams. */
export async function dropTeacher(
  transaction: Transaction,
  stored: StoredClass,
  uid: string,
): Promise<void> {
  const given = await hallsGivenTo(stored.id, transaction);
  const teachers = stored.teachers.filter(({ id }) => id !== uid);
  transaction.update(classes.doc(stored.id), {
    teachers,
    shares: stored.shares.filter(({ teacherId }) => teacherId !== uid),
    archived: stored.archived || teachers.length === 0,
  });
  transaction.delete(enrolmentsOf(uid).doc(stored.id));
  for (const { id, hostId } of given)
    if (hostId !== uid) transaction.delete(membershipsOf(uid).doc(id));
}

/** The owner removes a co-teacher. Anyone may go themselves, as long as a teacher stays. */
export const removeTeacher: Operation<'classes.removeTeacher'> = ({ id, teacherId }, { uid }) =>
  inTransaction(async (transaction) => {
    const stored = await getTaughtClass(id, uid, transaction);
    if (teacherId !== uid) requireOwner(stored, uid);
    if (!teaches(stored, teacherId)) throw notFound('Teacher');
    if (stored.teachers.length === 1) {
      throw conflict(
        'LAST_TEACHER',
        'A class needs a teacher. Add a co-teacher first, or archive it.',
      );
    }
    await dropTeacher(transaction, stored, teacherId);
    return { success: true } as const;
  });
