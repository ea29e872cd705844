/** How a change to a class's student reaches the halls that they have yet to finish. */
import { answeredCount } from '@core/exams/answer-sheet';
import { hallAttemptId, isGraded } from '@core/halls/hall';
import { deadlineMs } from '@core/halls/hall-clock';
import { MINUTE_MS } from '@core/limits';
import { inTransaction } from '../../platform/firebase';
import { read, readAll } from '../../platform/read';
import { saveTimes } from '../attempts';
import { refreshBoard } from '../board';
import { closeSitting } from '../close-sitting';
import { regradeOne } from '../results/regrade';
import { unseat } from '../scores';
import { getHall, hallAttemptRef, halls, membershipsOf, rosterOf } from '../store';
import { hallsGivenTo } from './store';

/**
 * Every participant can read the hall's last deadline. It moves here, whether or not the student has
 * joined, because moving it as they arrived would show everyone who has the extra time.
 */
function giveExtraTime(
  hallId: string,
  uid: string,
  extraMinutes: number,
  nowMs: number,
): Promise<void> {
  return inTransaction(async (transaction) => {
    const hall = await getHall(hallId, transaction);
    const [found] = await readAll(rosterOf(hallId).where('userId', '==', uid), transaction);
    const isOnCommonClock = hall.state === 'pending' && !hall.takeHome && !hall.endedEarly;
    const lastDeadlineMs = hall.endsAtMs + extraMinutes * MINUTE_MS;
    if (isOnCommonClock && nowMs < hall.lastDeadlineMs && lastDeadlineMs > hall.lastDeadlineMs) {
      transaction.update(halls.doc(hallId), { lastDeadlineMs });
    }
    if (!found) return;
    const entry = { ...found, extraMinutes };
    // An absentee's make-up will use it. An exam that is under way is never ended by a cut.
    if (found.status === 'absent')
      transaction.update(rosterOf(hallId).doc(found.id), { extraMinutes });
    else if (Math.min(found.dueAtMs ?? 0, deadlineMs(hall, entry)) > nowMs)
      saveTimes(transaction, hall, entry);
  });
}

export async function followExtraTime(
  classId: string,
  uid: string,
  extraMinutes: number,
  nowMs: number,
): Promise<void> {
  for (const { id } of await hallsGivenTo(classId))
    await giveExtraTime(id, uid, extraMinutes, nowMs);
}

/** Gives the participant's id if they have begun, and so must be graded instead. */
function unseatUnlessBegun(hallId: string, uid: string): Promise<string | null> {
  return inTransaction(async (transaction) => {
    const hall = await getHall(hallId, transaction);
    const [entry] = await readAll(rosterOf(hallId).where('userId', '==', uid), transaction);
    const attempt = await read(hallAttemptRef(uid, hallId), transaction);
    if (!entry || entry.dueAtMs === null) return null;
    if (attempt && (entry.status === 'active' || answeredCount(attempt.answers) > 0))
      return entry.id;
    unseat(transaction, hall, entry);
    transaction.delete(membershipsOf(uid).doc(hallId));
    return null;
  });
}

/** For someone who is no longer in the class. An exam that they had begun is handed in as it stands. */
export async function withdrawFromHalls(
  classId: string,
  uid: string,
  nowMs: number,
): Promise<void> {
  for (const { id } of await readAll(membershipsOf(uid).where('isCurrent', '==', true))) {
    const hall = await read(halls.doc(id));
    if (hall?.classId !== classId) continue;
    const begunAs = await unseatUnlessBegun(id, uid);
    if (begunAs) await closeSitting(uid, hallAttemptId(id), nowMs);
    if (begunAs && isGraded(hall)) await regradeOne(id, begunAs);
    await refreshBoard(id, 'now');
  }
}
