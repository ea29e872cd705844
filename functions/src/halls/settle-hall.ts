import { holdsKeysBack, isGraded, type RosterEntry } from '@core/halls/hall';
import { hallPhase } from '@core/halls/hall-clock';
import { ANSWER_GRACE_MS } from '@core/limits';
import { groupOf, inTransaction } from '../platform/firebase';
import { logFailure } from '../platform/log';
import { read, readAll } from '../platform/read';
import { refreshBoard } from './board';
import { listAbsentees } from './classes/absentees';
import { closeOverdue } from './close-sitting';
import { prepareUnseal } from './hosting/unseal';
import { inGroups } from './in-groups';
import { unlessUnderWay } from './lock';
import { afterRegrade } from './results/after-regrade';
import { regrade, regradeOne } from './results/regrade';
import { readSheets } from './results/sheets';
import {
  type RosterRow,
  getHall,
  getPaper,
  halls,
  membershipsOf,
  rosterOf,
  type StoredHall,
} from './store';

/** Those whose deadline is before `beforeMs`, and who are neither graded nor absent. */
export function unfinishedIn(
  hallId: string,
  beforeMs = Number.MAX_SAFE_INTEGER,
): Promise<RosterRow[]> {
  return readAll(rosterOf(hallId).where('dueAtMs', '<', beforeMs));
}

/**
 * Ends the wait for extra time that its holders did not use. Before the common deadline this would
 * tell everyone that the person who had just finished or left was the one who had it.
 */
function dropUnusedTime(hallId: string): Promise<StoredHall> {
  return inTransaction(async (transaction) => {
    const hall = await getHall(hallId, transaction);
    if (hall.lastDeadlineMs <= hall.endsAtMs) return hall;
    const unfinished = await readAll(rosterOf(hallId).where('dueAtMs', '>', 0), transaction);
    const deadlines = unfinished.map((entry) =>
      entry.makeUpClosesAtMs ? 0 : (entry.dueAtMs ?? 0),
    );
    const lastDeadlineMs = Math.max(hall.endsAtMs, ...deadlines);
    if (lastDeadlineMs !== hall.lastDeadlineMs)
      transaction.update(halls.doc(hallId), { lastDeadlineMs });
    return { ...hall, lastDeadlineMs };
  });
}

/** Moves a hall on to `graded` or `released`, as its rule says. Gives the users who got their keys. */
export async function finishHall(hallId: string): Promise<string[]> {
  await listAbsentees(await getHall(hallId));
  return inTransaction(async (transaction) => {
    const before = await getHall(hallId, transaction);
    const state = holdsKeysBack(before) ? 'graded' : 'released';
    if (before.state !== 'pending' && !(before.state === 'graded' && state === 'released'))
      return [];
    const hall: StoredHall = { ...before, state };
    const unseal = await prepareUnseal(transaction, hall, state);
    const paper = await getPaper(hall, transaction);
    const sheets = await readSheets(hallId, paper, transaction);
    unseal?.();
    transaction.update(halls.doc(hallId), { state });
    return regrade(transaction, { hall, paper, sheets, roster: sheets });
  });
}

/** Grades whoever has run out of time, and finishes a hall that is over. Gives the hall as it now is. */
export async function settleHall(hall: StoredHall, nowMs: number): Promise<StoredHall> {
  const dueMs = nowMs - ANSWER_GRACE_MS;
  const hasEnded = hall.state === 'pending' && hall.endsAtMs < dueMs;
  const isKeyDue = hall.state === 'graded' && !holdsKeysBack(hall);
  const mayHaveOwnClocks = hall.state !== 'cancelled' && (hall.takeHome || isGraded(hall));
  const overdue = hasEnded || mayHaveOwnClocks ? await unfinishedIn(hall.id, dueMs) : [];
  if (!hasEnded && !isKeyDue && overdue.length === 0) return hall;

  const released = await unlessUnderWay(hall.id, 'settle', nowMs, async () => {
    await inGroups(overdue, async (entry) => {
      await closeOverdue(hall, entry, nowMs);
      if (isGraded(hall)) await regradeOne(hall.id, entry.id);
    });
    const isOver = hasEnded && hallPhase(await dropUnusedTime(hall.id), nowMs) === 'over';
    return isOver || isKeyDue ? finishHall(hall.id) : [];
  });
  if (released) await afterRegrade(hall.id, released);
  return getHall(hall.id);
}

/** For a page that shows a user's results: settles the halls that they have not seen end. */
export async function settleHallsOf(uid: string, nowMs: number): Promise<void> {
  for (const { id } of await readAll(membershipsOf(uid).where('isCurrent', '==', true))) {
    const hall = await read(halls.doc(id));
    if (hall) await settleHall({ ...hall, id }, nowMs);
  }
}

export async function sweepHalls(nowMs: number): Promise<void> {
  const [running, overdue] = await Promise.all([
    readAll(halls.where('state', '==', 'pending').where('startsAtMs', '<', nowMs)),
    groupOf<RosterEntry>('roster')
      .where('dueAtMs', '<', nowMs - ANSWER_GRACE_MS)
      .get(),
  ]);
  // An open take-home has no live board, and needs a look only when somebody's time runs out.
  const ids = new Set([
    ...running.filter((hall) => !hall.takeHome || hall.endsAtMs < nowMs).map(({ id }) => id),
    ...overdue.docs.flatMap(({ ref }) => ref.parent.parent?.id ?? []),
  ]);
  await inGroups([...ids], async (id) => {
    try {
      await settleHall(await getHall(id), nowMs);
      await refreshBoard(id, 'if-due');
    } catch (error) {
      logFailure('settleHall', error);
    }
  });
}
