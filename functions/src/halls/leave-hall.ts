import { AppError } from '../platform/errors';
import type { Operation } from '../platform/operation';
import { deleteIfDeserted } from './forget-user';
import { BEFORE_START, changeHall } from './hall-change';
import { takeOut } from './manage-participant';
import { getOwnHall, membershipsOf } from './store';

/** Only before the start, or someone could read the questions and then join afresh. */
export const leaveHall: Operation<'halls.leave'> = async ({ id }, { uid, nowMs }) => {
  const { hostId } = await getOwnHall(id, uid);
  if (hostId === uid) {
    throw new AppError(403, 'HOST_CANNOT_LEAVE', 'You host this exam hall. Cancel it instead.');
  }
  await changeHall(id, nowMs, BEFORE_START, (current) => {
    const entry = current.roster.find(({ userId }) => userId === uid);
    // The host has just removed them, and the record of that must stay.
    if (!entry) return;
    takeOut(current, entry, nowMs);
    current.transaction.delete(membershipsOf(uid).doc(id));
  });
  if (!hostId) await deleteIfDeserted(id);
  return { success: true };
};
