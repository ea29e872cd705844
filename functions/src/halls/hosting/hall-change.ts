import type { Transaction } from 'firebase-admin/firestore';
import type { HallView } from '@core/api/hall-shapes';
import { hallPhase, type HallPhase } from '@core/halls/hall-clock';
import { conflict, notFound } from '../../platform/errors';
import { inTransaction } from '../../platform/firebase';
import type { MemberContext } from '../../platform/operation';
import { readAll } from '../../platform/read';
import { getHostedHall } from '../access';
import { refreshBoard } from '../board';
import { hallView } from '../hall-view';
import { type RosterRow, getHall, rosterOf, type StoredHall } from '../store';

export interface HallChange {
  transaction: Transaction;
  hall: StoredHall;
  phase: HallPhase;
  roster: RosterRow[];
}

const WHY_NOT: Record<HallPhase, [code: string, message: string]> = {
  scheduled: ['HALL_NOT_STARTED', 'This exam hall has not started yet.'],
  waiting: ['HALL_NOT_STARTED', 'This exam hall has not started yet.'],
  active: ['HALL_STARTED', 'This exam hall has already started.'],
  closing: ['HALL_ENDED', 'This exam hall has ended.'],
  over: ['HALL_ENDED', 'This exam hall has ended.'],
  cancelled: ['HALL_CANCELLED', 'This exam hall was cancelled.'],
};

export const BEFORE_START: HallPhase[] = ['scheduled', 'waiting'];

export function entryIn({ roster }: HallChange, participantId: string): RosterRow {
  const entry = roster.find(({ id }) => id === participantId);
  if (!entry) throw notFound('Participant');
  return entry;
}

type Change = (current: HallChange) => void | Promise<void>;

/** Makes a change in one transaction with the hall and its roster, in the phases given. */
export async function changeHall(
  id: string,
  nowMs: number,
  phases: HallPhase[],
  change: Change,
): Promise<void> {
  await inTransaction(async (transaction) => {
    const hall = await getHall(id, transaction);
    const phase = hallPhase(hall, nowMs);
    if (!phases.includes(phase)) throw conflict(...WHY_NOT[phase]);
    await change({ transaction, hall, phase, roster: await readAll(rosterOf(id), transaction) });
  });
  await refreshBoard(id, 'now');
}

export async function changeAsHost(
  id: string,
  { uid, nowMs }: MemberContext,
  phases: HallPhase[],
  change: Change,
): Promise<HallView> {
  await getHostedHall(id, uid);
  await changeHall(id, nowMs, phases, change);
  return hallView(await getHall(id), uid, nowMs);
}
