import { isDeepStrictEqual } from 'node:util';
import type { DocumentSnapshot } from 'firebase-admin/firestore';
import { type Attempt, isReleased } from '@core/exams/attempt';
import { MINUTE_MS, SECOND_MS } from '@core/limits';
import { db, type Writer } from '../platform/firebase';
import { type Incoming, isPastDeadline, progressAfter, requireOpen } from './answering';
import { resultOf } from './result-of';
import { attemptsOf, type Sitting, sittingOf, updateAttempt } from './store';

export interface Submission {
  /** What a submitting device still holds, so that a submit cannot overtake queued answers. */
  incoming?: Incoming;
  /** The attempt's record, if it has been read already. It may be out of date. */
  stored?: DocumentSnapshot;
}

interface CloseOptions extends Submission {
  /** Adds writes that take effect together with the attempt's, or not at all. */
  alongside?: (writer: Writer, closed: Sitting) => void;
}

function timeTakenSeconds(attempt: Attempt, closedAtMs: number): number {
  const limitMs = attempt.mode === 'study' ? Infinity : attempt.timeLimitMinutes * MINUTE_MS;
  const takenMs = attempt.hall
    ? closedAtMs - Math.max(attempt.hall.opensAtMs, attempt.createdAtMs)
    : Math.min(attempt.timeElapsedSeconds * SECOND_MS, limitMs);
  return Math.max(0, Math.round(takenMs / SECOND_MS));
}

function graded(sitting: Sitting, nowMs: number, incoming?: Incoming): Sitting {
  const { hall } = sitting.attempt;
  const sent = isPastDeadline(sitting.attempt, nowMs) ? undefined : incoming?.(sitting);
  const completedAtMs = Math.min(nowMs, hall?.deadlineMs ?? nowMs);
  const attempt: Attempt = {
    ...sitting.attempt,
    ...(sent && progressAfter(sitting, sent, nowMs)),
    status: 'completed',
    completedAtMs,
  };
  const closed = { ...sitting, attempt };
  attempt.result = resultOf(closed, timeTakenSeconds(attempt, completedAtMs));
  if (hall) attempt.timeElapsedSeconds = attempt.result.timeTakenSeconds;
  attempt.learningStale = isReleased(attempt);
  return closed;
}

/**
 * Closes an attempt and grades it. Submit, time-out, the host's End and the sweep all come here,
 * and a second call changes nothing.
 *
 * It takes no lock, since a whole hall may submit at once. The write holds only if the attempt is
 * still as it was read, so an answer that lands in between makes it read and grade again.
 */
export async function closeAttempt(
  uid: string,
  id: string,
  nowMs: number,
  { stored, ...options }: CloseOptions = {},
): Promise<Sitting> {
  const record = stored ?? (await attemptsOf(uid).doc(id).get());
  const sitting = await sittingOf(uid, id, record.data() as Attempt | undefined);
  if (sitting.attempt.status === 'completed') return sitting;
  requireOpen(sitting.attempt, nowMs);
  const closed = graded(sitting, nowMs, options.incoming);
  const { status, answers, timeElapsedSeconds, completedAtMs, result, learningStale } =
    closed.attempt;
  const changes: Partial<Attempt> = {
    status,
    timeElapsedSeconds,
    completedAtMs,
    result,
    learningStale,
  };
  // The answers are most of the write, and usually all of them have been saved already.
  if (!isDeepStrictEqual(answers, sitting.attempt.answers)) changes.answers = answers;
  const batch = db.batch();
  updateAttempt(batch, closed, changes, { lastUpdateTime: record.updateTime });
  options.alongside?.(batch, closed);
  try {
    await batch.commit();
    return closed;
  } catch (error) {
    const latest = await record.ref.get();
    if (record.updateTime && latest.updateTime?.isEqual(record.updateTime)) throw error;
    return closeAttempt(uid, id, nowMs, { ...options, stored: latest });
  }
}
