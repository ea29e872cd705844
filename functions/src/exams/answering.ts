import {
  type AnswerSheet,
  isSameValue,
  mergeSheets,
  shouldReplaceAnswer,
} from '@core/exams/answer-sheet';
import type { Attempt } from '@core/exams/attempt';
import { ANSWER_GRACE_MS, MINUTE_MS } from '@core/limits';
import { asAnswer, isBlank } from '@core/questions/answers';
import { conflict } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import { askedQuestions } from './sat-questions';
import { getSitting, type Sitting, updateAttempt } from './store';

export type Progress = Pick<Attempt, 'answers' | 'timeElapsedSeconds'>;

/** What a caller sent. It is a function because a list of indexes needs the attempt to be read. */
export type Incoming = (sitting: Sitting) => Progress;

/** The same bound as the security rules put on a direct write. */
const MAX_CLOCK_LEAD_MS = MINUTE_MS;

export function requireOpen({ status, hall }: Attempt, nowMs: number): void {
  if (status === 'completed') {
    throw conflict('EXAM_COMPLETED', 'This exam has already been submitted.');
  }
  if (status === 'cancelled') throw conflict('EXAM_CANCELLED', 'This exam was cancelled.');
  if (hall && nowMs < hall.opensAtMs) {
    throw conflict('HALL_NOT_STARTED', 'This exam hall has not started yet.');
  }
}

/** The same bound as the security rules put on a direct write. */
export function isPastDeadline({ hall }: Attempt, nowMs: number): boolean {
  return hall !== null && nowMs > hall.deadlineMs + ANSWER_GRACE_MS;
}

/** An entry for a question or an option that has since been edited away must not block the rest. */
function usableAnswers(sitting: Sitting, sheet: AnswerSheet, nowMs: number): AnswerSheet {
  const entries = askedQuestions(sitting).flatMap((question) => {
    const answer = sheet[question.id];
    if (!answer || sitting.attempt.checkedIds.includes(question.id)) return [];
    const value = asAnswer(question, answer.value);
    if (value === null && !isBlank(answer.value)) return [];
    // A time far in the future would beat every later choice.
    const atMs = answer.atMs > nowMs + MAX_CLOCK_LEAD_MS ? nowMs : answer.atMs;
    return [[question.id, { value, atMs }] as const];
  });
  return Object.fromEntries(entries);
}

/** What the attempt holds once `sent` has been merged into it. */
export function progressAfter(sitting: Sitting, sent: Progress, nowMs: number): Progress {
  const { answers, timeElapsedSeconds } = sitting.attempt;
  return {
    answers: mergeSheets(answers, usableAnswers(sitting, sent.answers, nowMs)),
    timeElapsedSeconds: Math.max(timeElapsedSeconds, sent.timeElapsedSeconds),
  };
}

/** The questions for which `sent` holds a choice that would have counted, had it come in time. */
export function lateQuestionIds(sitting: Sitting, sent: Progress, nowMs: number): string[] {
  const blank = { value: null, atMs: -1 };
  const { answers } = sitting.attempt;
  const unsaved = Object.entries(sent.answers).filter(
    ([id, answer]) => !isSameValue(answer, answers[id]),
  );
  return Object.entries(usableAnswers(sitting, Object.fromEntries(unsaved), nowMs))
    .filter(([id, answer]) => {
      const saved = answers[id] ?? blank;
      return shouldReplaceAnswer(saved, answer) && !isSameValue(answer, saved);
    })
    .map(([id]) => id);
}

/** Merges answers into an attempt that still takes them. One that has closed is left as it is. */
export function saveAnswers(
  uid: string,
  id: string,
  nowMs: number,
  incoming: Incoming,
): Promise<Sitting> {
  return inTransaction(async (transaction) => {
    const sitting = await getSitting(uid, id, transaction);
    const sent = incoming(sitting);
    if (sitting.attempt.status !== 'open' || isPastDeadline(sitting.attempt, nowMs)) return sitting;
    requireOpen(sitting.attempt, nowMs);
    const progress = progressAfter(sitting, sent, nowMs);
    updateAttempt(transaction, sitting, progress);
    return { ...sitting, attempt: { ...sitting.attempt, ...progress } };
  });
}
