import type { Transaction } from 'firebase-admin/firestore';
import { fullName } from '@core/accounts/user';
import { CLASS, type Class } from '@core/classes/class';
import { FORMAT_VERSION } from '@core/format-version';
import { DAY_MS } from '@core/limits';
import { classes, getTaughtClass, hallsGivenTo } from '../halls/classes/store';
import { idForRequest, randomCode } from '../halls/entry/new-codes';
import { conflict } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import type { Operation } from '../platform/operation';
import { countUse } from '../platform/rate-limit';
import { read, readAll } from '../platform/read';
import { classHalls, classView } from './class-view';
import { enrolmentsOf } from './store';

const NEW_CLASSES = { name: 'new-classes', max: 100, windowMs: DAY_MS, what: 'new classes' };

async function unusedCode(transaction: Transaction): Promise<string> {
  for (;;) {
    const code = randomCode(CLASS.codeLength);
    if ((await readAll(classes.where('joinCode', '==', code), transaction)).length === 0)
      return code;
  }
}

export const createClass: Operation<'classes.create'> = async (
  { requestId, name },
  { uid, user, nowMs },
) => {
  await countUse(NEW_CLASSES, uid, nowMs);
  const id = idForRequest(uid, requestId);
  return inTransaction(async (transaction) => {
    const earlier = await read(classes.doc(id), transaction);
    const fresh: Class = {
      formatVersion: FORMAT_VERSION,
      name,
      joinCode: await unusedCode(transaction),
      teachers: [{ id: uid, name: fullName(user) }],
      joiningOpen: true,
      archived: false,
      absentIsZero: true,
      weights: {},
      shares: [],
      createdAtMs: nowMs,
    };
    const made = { ...(earlier ?? fresh), name };
    transaction.set(classes.doc(id), made).set(enrolmentsOf(uid).doc(id), { role: 'teacher' });
    return classView({ ...made, id }, uid);
  });
};

export const updateClass: Operation<'classes.update'> = async ({ id, ...sent }, { uid, nowMs }) => {
  const changes: Partial<Class> = Object.fromEntries(
    Object.entries(sent).filter(([, value]) => value !== undefined),
  );
  // This grades the halls that have run out, which would otherwise stand in the way.
  if (changes.archived) await classHalls(await getTaughtClass(id, uid), nowMs);
  return inTransaction(async (transaction) => {
    const stored = await getTaughtClass(id, uid, transaction);
    const given = changes.archived ? await hallsGivenTo(id, transaction) : [];
    // An archived class leaves the dashboards, where its students would look for the hall.
    const pending = given.find(({ state }) => state === 'pending');
    if (pending)
      throw conflict(
        'HALL_NOT_OVER',
        `End or cancel "${pending.title}" before you archive this class.`,
      );
    transaction.update(classes.doc(id), { name: stored.name, ...changes });
    return classView({ ...stored, ...changes }, uid);
  });
};
