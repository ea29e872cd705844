/** What the rest of the server needs of halls while someone sits one. */
import type { Attempt } from '@core/exams/attempt';
import { hallAttemptId, progressStepOf } from '@core/halls/hall';
import { sharesProgressAt } from '@core/halls/hall-board';
import { deadlineMs, hasOwnClock } from '@core/halls/hall-clock';
import { SECOND_MS } from '@core/limits';
import { withoutKey } from '@core/questions/question';
import { requireOpen } from '../exams/answering';
import type { Submission } from '../exams/close-attempt';
import { satQuestions } from '../exams/sat-questions';
import { getAttempt, getSitting, type Sitting } from '../exams/store';
import { conflict, notFound } from '../platform/errors';
import { inTransaction, updatedIfUnchanged } from '../platform/firebase';
import type { Operation } from '../platform/operation';
import { read } from '../platform/read';
import { getOwnHall, hostCannotSit } from './access';
import { createAttempt } from './attempts';
import { refreshBoard } from './board';
import { closeSitting } from './close-sitting';
import { regradeOne } from './results/regrade';
import { settleHall } from './settle-hall';
import { getEntry, getHall, getPaper, membershipsOf, rosterOf } from './store';

export { settleHallsOf } from './settle-hall';

/** Submits an attempt. The board is left to a later call, so that 100 submits do not wait for it. */
export async function closeHallAttempt(
  uid: string,
  id: string,
  nowMs: number,
  submission: Submission,
): Promise<Sitting> {
  const closed = await closeSitting(uid, id, nowMs, submission);
  const { hall } = closed.attempt;
  if (!hall?.makeUp) return closed;
  // The rest of the hall is graded already, so this changes their ranks, and the keys may be out.
  await regradeOne(hall.id, hall.participantId);
  return getSitting(uid, id);
}

/**
 * The server counts the saved answers itself, so shared progress cannot be made up. It takes no
 * lock, which a submit just after the last answer would wait for. Says whether the board has news.
 */
async function saveProgress(attempt: Attempt, nowMs: number): Promise<boolean> {
  if (!attempt.hall || attempt.status !== 'open') return false;
  const { id, participantId, makeUp } = attempt.hall;
  const progressStep = progressStepOf(attempt);
  const record = await rosterOf(id).doc(participantId).get();
  const row = record.data();
  const isNews =
    row?.status === 'joined' || (row?.status === 'active' && row.progressStep < progressStep);
  if (!isNews) return false;
  const isShared = !makeUp && sharesProgressAt(await getHall(id), nowMs);
  const isSaved = await updatedIfUnchanged(record, {
    status: 'active',
    progressStep,
    ...(isShared && { sharedStep: progressStep }),
  });
  return isSaved ? isShared : saveProgress(attempt, nowMs);
}

/** Shows the hall that its participant has begun, and how far their saved answers have come. */
export async function noteHallProgress({ attempt }: Sitting): Promise<void> {
  if (attempt.hall && (await saveProgress(attempt, Date.now())))
    await refreshBoard(attempt.hall.id, 'if-due');
}

/** In a take-home or a make-up: starts the participant's clock, once, and gives them their questions. */
function startOwnClock(
  hallId: string,
  participantId: string,
  uid: string,
  nowMs: number,
): Promise<void> {
  return inTransaction(async (transaction) => {
    const hall = await getHall(hallId, transaction);
    const waiting = await getEntry(hallId, participantId, transaction);
    const isToBegin = hasOwnClock(hall, waiting) && waiting.beganAtMs === null;
    if (waiting.status === 'absent' || (isToBegin && nowMs >= deadlineMs(hall, waiting))) {
      throw conflict('HALL_ENDED', 'This exam hall ended before you opened its exam.');
    }
    if (!isToBegin) return;
    if (nowMs < hall.startsAtMs)
      throw conflict('HALL_NOT_STARTED', 'This exam hall has not started yet.');
    const entry = { ...waiting, beganAtMs: nowMs };
    createAttempt(transaction, { hall, paper: await getPaper(hall), uid, entry }, nowMs);
    transaction.update(rosterOf(hallId).doc(participantId), {
      status: 'active',
      beganAtMs: nowMs,
      dueAtMs: deadlineMs(hall, entry),
    });
  });
}

/**
 * A participant's own copy of the exam. Fetching it counts as starting. `examId` is the hall's
 * exam, or the participant's attempt.
 */
export async function ownHallSitting(
  uid: string,
  hallId: string,
  examId: string,
  nowMs: number,
): Promise<Sitting> {
  const hall = await getOwnHall(hallId, uid);
  if (examId !== hall.examId && examId !== hallAttemptId(hallId)) throw notFound('Exam');
  const membership = await read(membershipsOf(uid).doc(hallId));
  if (membership?.role !== 'participant') throw hostCannotSit();
  if (hall.state === 'cancelled') throw conflict('HALL_CANCELLED', 'This exam hall was cancelled.');
  await settleHall(hall, nowMs);
  await startOwnClock(hallId, membership.participantId, uid, nowMs);
  const sitting = await getSitting(uid, hallAttemptId(hallId));
  if (sitting.attempt.status !== 'completed') {
    // A second request may have started the clock a moment after this one read it.
    requireOpen(sitting.attempt, Date.now());
    await noteHallProgress(sitting);
  }
  return sitting;
}

export const beginExam: Operation<'halls.begin'> = async ({ id }, { uid, nowMs }) => {
  const sitting = await ownHallSitting(uid, id, hallAttemptId(id), nowMs);
  const { status, hall } = sitting.attempt;
  const leftMs = status === 'open' && hall ? Math.max(0, hall.deadlineMs - nowMs) : 0;
  return {
    questions: satQuestions(sitting).map(withoutKey),
    timeRemaining: Math.floor(leftMs / SECOND_MS),
  };
};

/** A page calls this in the background after a join, an answer or a submit. */
export const shareOwnProgress: Operation<'halls.shareProgress'> = async (
  { id, answering },
  { uid, nowMs },
) => {
  if (answering) {
    const attempt = await getAttempt(uid, hallAttemptId(id));
    if (attempt.status !== 'completed') requireOpen(attempt, nowMs);
    // Finding the board unchanged would cost a read of the whole roster.
    if (!(await saveProgress(attempt, nowMs))) return { success: true, retryInMs: 0 };
  } else {
    await getOwnHall(id, uid);
  }
  return { success: true, retryInMs: await refreshBoard(id, 'if-due') };
};
