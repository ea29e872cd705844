import { fullName } from '@core/accounts/user';
import { classes, studentsOf } from '../../halls/classes/store';
import { inTransaction } from '../../platform/firebase';
import { userRef } from '../../platform/members';
import { read, readAll } from '../../platform/read';
import { enrolmentsOf } from '../store';

/**
 * A class keeps a copy of each member's name and address, so that its gradebook opens in few reads.
 * This brings the copies up to date. A class that the user has left learns nothing new about them.
 */
export async function followProfileInClasses(uid: string): Promise<void> {
  for (const { id, role } of await readAll(enrolmentsOf(uid))) {
    if (role === 'former') continue;
    await inTransaction(async (transaction) => {
      const user = await read(userRef(uid), transaction);
      if (!user) return;
      if (role === 'student') {
        const row = studentsOf(id).doc(uid);
        if ((await read(row, transaction))?.status !== 'enrolled') return;
        const { firstName, lastName, email, emailVerified } = user;
        transaction.update(row, { firstName, lastName, email, emailVerified });
        return;
      }
      const teachers = (await read(classes.doc(id), transaction))?.teachers.map((teacher) =>
        teacher.id === uid ? { ...teacher, name: fullName(user) } : teacher,
      );
      if (teachers) transaction.update(classes.doc(id), { teachers });
    });
  }
}
