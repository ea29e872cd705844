import type { Transaction } from 'firebase-admin/firestore';
import type { Attempt, AttemptMode } from '@core/exams/attempt';
import { conflict } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import { read, readAll } from '../platform/read';
import { newAttempt, saveSitting } from './new-attempt';
import { attemptsOf, examsOf, getAuthoredExam, type OwnExam, type Sitting } from './store';

/** What a new attempt at the exam would be. Nothing is stored. */
export function sittingAt({ uid, id, exam, paper }: OwnExam, nowMs: number): Sitting {
  return { uid, id, paper, attempt: newAttempt({ ...exam, examId: id }, paper.questions, nowMs) };
}

export function beginAttempt(
  transaction: Transaction,
  own: OwnExam,
  mode: AttemptMode,
  nowMs: number,
  retake: Attempt['retake'] = null,
): Sitting {
  const { uid, exam } = own;
  if (exam.status === 'sealed') {
    throw conflict('EXAM_SEALED', 'An anonymous exam cannot be sat alone until its hall is over.');
  }
  if (exam.status === 'needs-keys') {
    throw conflict('EXAM_NOT_READY', 'Set the right answer of every question first.');
  }
  const sitting = sittingAt(own, nowMs);
  Object.assign(sitting.attempt, { mode, retake });
  if (exam.hasAttempt) sitting.id = attemptsOf(uid).doc().id;
  saveSitting(transaction, sitting);
  transaction.update(examsOf(uid).doc(own.id), { hasAttempt: true });
  return sitting;
}

/** Gives the id of the exam's open attempt, so that a double tap or a second device makes one. */
export function startAttempt(
  uid: string,
  examId: string,
  mode: AttemptMode,
  nowMs: number,
): Promise<string> {
  return inTransaction(async (transaction) => {
    const own = await getAuthoredExam(uid, examId, transaction);
    const earlier = await readAll(attemptsOf(uid).where('examId', '==', examId), transaction);
    const open = earlier.find(
      (each) => each.status === 'open' && each.retake !== 'missed' && each.mode === mode,
    );
    const retake = earlier.some(({ status }) => status === 'completed') ? 'all' : null;
    return open?.id ?? beginAttempt(transaction, own, mode, nowMs, retake).id;
  });
}

/** Answers may be sent under an exam's own id before it has an attempt. They then begin one. */
export async function beginIfUnsat(uid: string, id: string, nowMs: number): Promise<void> {
  const exam = await read(examsOf(uid).doc(id));
  if (exam && !exam.hasAttempt) await startAttempt(uid, id, 'exam', nowMs);
}
