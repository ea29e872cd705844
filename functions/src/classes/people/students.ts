import { randomInt } from 'node:crypto';
import type { Transaction } from 'firebase-admin/firestore';
import { CLASS, type Student } from '@core/classes/class';
import { FORMAT_VERSION } from '@core/format-version';
import { followExtraTime, withdrawFromHalls } from '../../halls/classes/follow-student';
import {
  getClass,
  getTaughtClass,
  requireNotArchived,
  type StoredClass,
  studentsOf,
  teaches,
} from '../../halls/classes/store';
import { conflict, notFound } from '../../platform/errors';
import { created, inTransaction } from '../../platform/firebase';
import { userRef } from '../../platform/members';
import type { Operation } from '../../platform/operation';
import { read } from '../../platform/read';
import { classSeatsOf, enrolmentsOf } from '../store';

/** Throws if the person may not come in. It gives what else to write once they have. */
type Admission = (
  transaction: Transaction,
  stored: StoredClass,
  earlier: Student | undefined,
) => Promise<(() => void) | undefined>;

export async function getStudent(classId: string, uid: string): Promise<Student> {
  const student = await read(studentsOf(classId).doc(uid));
  if (!student) throw notFound('Student');
  return student;
}

/** The write fails if the seat has been taken. With no seat, it only checks. */
function claimSeat(
  classId: string,
  uid: string,
  seat: number | undefined,
  nowMs: number,
  admit: Admission,
): Promise<void> {
  return inTransaction(async (transaction) => {
    const stored = await getClass(classId, transaction);
    const earlier = await read(studentsOf(classId).doc(uid), transaction);
    const user = await read(userRef(uid), transaction);
    if (!user) throw notFound('Student');
    if (teaches(stored, uid) || earlier?.status === 'enrolled') return;
    requireNotArchived(stored);
    const alongside = await admit(transaction, stored, earlier);
    if (seat === undefined)
      throw conflict('CLASS_FULL', `This class is full: it takes ${CLASS.maxStudents} students.`);
    const { firstName, lastName, email, emailVerified } = user;
    transaction.create(classSeatsOf(classId).doc(String(seat)), {});
    transaction.set(enrolmentsOf(uid).doc(classId), { role: 'student' });
    transaction.set(studentsOf(classId).doc(uid), {
      ...{
        formatVersion: FORMAT_VERSION,
        extraMinutes: 0,
        outcomes: {},
        excusedHallIds: [],
        joinedAtMs: nowMs,
      },
      ...earlier,
      ...{ firstName, lastName, email, emailVerified, seat },
      status: 'enrolled',
    });
    alongside?.();
  });
}

/** Tries a seat at random, then the free ones. Each lost race is another's seat, so this ends. */
export async function enrol(
  classId: string,
  uid: string,
  nowMs: number,
  admit: Admission,
): Promise<void> {
  const seats = [...Array(CLASS.maxStudents).keys()];
  let free = seats;
  while (
    !(await created(claimSeat(classId, uid, free[randomInt(free.length || 1)], nowMs, admit)))
  ) {
    const taken = (await classSeatsOf(classId).select().get()).docs.map(({ id }) => Number(id));
    free = seats.filter((seat) => !taken.includes(seat));
  }
}

export async function unenrol(
  classId: string,
  uid: string,
  status: 'left' | 'removed',
  nowMs: number,
): Promise<void> {
  await inTransaction(async (transaction) => {
    const student = await read(studentsOf(classId).doc(uid), transaction);
    if (!student) throw notFound('Student');
    if (student.status === 'enrolled') {
      transaction.delete(classSeatsOf(classId).doc(String(student.seat)));
      transaction.set(enrolmentsOf(uid).doc(classId), { role: 'former' });
    }
    if (student.status !== 'removed') transaction.update(studentsOf(classId).doc(uid), { status });
  });
  await withdrawFromHalls(classId, uid, nowMs);
}

export const removeStudent: Operation<'classes.removeStudent'> = async (
  { id, studentId },
  { uid, nowMs },
) => {
  await getTaughtClass(id, uid);
  await unenrol(id, studentId, 'removed', nowMs);
  return { success: true };
};

export const readmitStudent: Operation<'classes.readmitStudent'> = async (
  { id, studentId },
  { uid, nowMs },
) => {
  await getTaughtClass(id, uid);
  await enrol(id, studentId, nowMs, async (_transaction, _class, earlier) => {
    if (!earlier) throw notFound('Student');
    if (earlier.status === 'left') {
      throw conflict(
        'STUDENT_LEFT',
        'This student left the class. Invite them, or give them its code.',
      );
    }
    return undefined;
  });
  return { success: true };
};

export const setClassExtraTime: Operation<'classes.setExtraTime'> = async (
  { id, studentId, extraMinutes },
  { uid, nowMs },
) => {
  await getTaughtClass(id, uid);
  await getStudent(id, studentId);
  await studentsOf(id).doc(studentId).update({ extraMinutes });
  await followExtraTime(id, studentId, extraMinutes, nowMs);
  return { success: true };
};
