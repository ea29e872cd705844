import { randomInt } from 'node:crypto';
import type { Output } from '@core/api/operations';
import type { RosterEntry } from '@core/halls/hall';
import { deadlineMs } from '@core/halls/hall-clock';
import { HALL } from '@core/halls/hall-limits';
import { MINUTE_MS } from '@core/limits';
import type { Paper } from '../../exams/store';
import { AppError, conflict } from '../../platform/errors';
import { created, inTransaction } from '../../platform/firebase';
import type { MemberContext, Operation } from '../../platform/operation';
import { countUse } from '../../platform/rate-limit';
import { read } from '../../platform/read';
import { requireMayJoin, requireNotGone } from '../access';
import { createAttempt } from '../attempts';
import { refreshBoard } from '../board';
import { admittedStudent } from '../classes/store';
import { NO_OUTCOME } from '../scores';
import {
  getHall,
  getPaper,
  hallCodes,
  halls,
  membershipsOf,
  rosterOf,
  seatsOf,
  type StoredHall,
} from '../store';
import { hallByCode } from './check-access';
import { matchesPassword } from './password';

const WRONG_PASSWORDS = {
  name: 'hall-passwords',
  max: 10,
  windowMs: 10 * MINUTE_MS,
  what: 'wrong passwords',
};

async function requirePassword(
  hall: StoredHall,
  password: string | null | undefined,
  { uid, nowMs }: MemberContext,
): Promise<void> {
  if (!hall.requiresPassword) return;
  if (!password) throw new AppError(403, 'PASSWORD_REQUIRED', 'This exam hall needs a password.');
  const refund = await countUse(WRONG_PASSWORDS, `${hall.id}:${uid}`, nowMs);
  const hash = (await read(hallCodes.doc(hall.accessCode)))?.passwordHash;
  if (!hash || !(await matchesPassword(password, hash))) {
    throw new AppError(403, 'WRONG_PASSWORD', 'That is not the password of this exam hall.');
  }
  await refund();
}

/** The id under which this user already sits the hall, if they do. */
async function earlierPlace(hallId: string, uid: string): Promise<string | undefined> {
  const membership = await read(membershipsOf(uid).doc(hallId));
  return membership?.role === 'participant' ? membership.participantId : undefined;
}

function newEntry(
  hall: StoredHall,
  seat: number,
  extraMinutes: number,
  { uid, user, nowMs }: MemberContext,
): RosterEntry {
  const { firstName, lastName, email, emailVerified } = user;
  const times = { extraMinutes, beganAtMs: null, makeUpClosesAtMs: null };
  return {
    ...{ userId: uid, firstName, lastName, email, emailVerified, seat },
    ...NO_OUTCOME,
    ...times,
    status: 'joined',
    sharedStep: null,
    dueAtMs: deadlineMs(hall, times),
    joinedAtMs: nowMs,
  };
}

/** Undefined when the seat was taken first, or when another request seated this user. */
async function claim(
  hallId: string,
  seat: number,
  paper: Paper,
  context: MemberContext,
): Promise<string | undefined> {
  const { uid, nowMs } = context;
  const participantId = rosterOf(hallId).doc().id;
  const claiming = inTransaction(async (transaction) => {
    // Read again, so that a join cannot slip past the host's Start, End or Cancel.
    const hall = await getHall(hallId, transaction);
    requireNotGone(hall, nowMs);
    const student = await admittedStudent(hall, uid, transaction);
    transaction.create(seatsOf(hallId).doc(String(seat)), { participantId });
    transaction.create(membershipsOf(uid).doc(hallId), {
      role: 'participant',
      participantId,
      isCurrent: true,
      isAbsent: false,
      makeUpClosesAtMs: null,
      standing: null,
      createdAtMs: nowMs,
    });
    const entry = newEntry(hall, seat, student?.extraMinutes ?? 0, context);
    transaction.create(rosterOf(hallId).doc(participantId), entry);
    // A class's extra time is in the last deadline already, unless the student was readmitted with it.
    if ((entry.dueAtMs ?? 0) > hall.lastDeadlineMs) {
      transaction.update(halls.doc(hallId), { lastDeadlineMs: deadlineMs(hall, entry) });
    }
    // With no attempt there are no questions to read, so a take-home's waits until they begin.
    if (hall.takeHome) return;
    createAttempt(transaction, { hall, paper, uid, entry: { ...entry, id: participantId } }, nowMs);
  });
  return (await created(claiming)) ? participantId : undefined;
}

/** Tries a seat at random, then the free ones. Each lost race is another's seat, so this ends. */
async function takeSeat(hall: StoredHall, context: MemberContext): Promise<string> {
  const paper = await getPaper(hall);
  const seats = [...Array(hall.maxParticipants ?? HALL.participants.max).keys()];
  for (let free = seats; free.length > 0;) {
    const claimed = await claim(hall.id, free[randomInt(free.length)] ?? 0, paper, context);
    if (claimed) return claimed;
    const taken = (await seatsOf(hall.id).select().get()).docs.map(({ id }) => Number(id));
    const earlier = await earlierPlace(hall.id, context.uid);
    if (earlier) return earlier;
    // The host may have removed them meanwhile, and every further claim would then fail too.
    await requireMayJoin(hall, context);
    free = seats.filter((seat) => !taken.includes(seat));
  }
  throw conflict('HALL_FULL', 'This exam hall is full.');
}

/** Joining twice gives the same place, whatever the entry window has done since. */
async function join(
  hall: StoredHall,
  password: string | null | undefined,
  context: MemberContext,
): Promise<Output<'halls.join'>> {
  requireNotGone(hall, context.nowMs);
  let participantId = await earlierPlace(hall.id, context.uid);
  if (!participantId) {
    await requireMayJoin(hall, context);
    await requirePassword(hall, password, context);
    participantId = await takeSeat(hall, context);
    await refreshBoard(hall.id, 'if-due');
  }
  const examHall = { id: hall.id, title: hall.title, examSimulationId: hall.examId };
  return { examHall, participantId };
}

export const joinHall: Operation<'halls.join'> = async ({ id, password }, context) =>
  join(await getHall(id), password, context);

export const joinByCode: Operation<'halls.joinByCode'> = async (input, context) =>
  join(await hallByCode(input.accessCode, context), input.password, context);
