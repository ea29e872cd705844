import type { Transaction } from 'firebase-admin/firestore';
import { mainEngine } from '@core/exams/exam';
import { arranged } from '@core/questions/order';
import { shuffled } from '@core/random';
import { abandonedBeforeMs } from '../../bank/lease';
import { isDeleted, questionOf, readBanks, recordDraw, saveBank, withMark } from '../../bank/store';
import { AppError, conflict } from '../../platform/errors';
import { inTransaction } from '../../platform/firebase';
import { read } from '../../platform/read';
import { createExam, materialIdsIn } from '../new-exam';
import { beginAttempt } from '../start-attempt';
import { attemptsOf, examsOf } from '../store';
import { drawFiles, type FileDraw, isServedAsItIs } from './draw';
import { type JobRun, refusalFor } from './job-run';
import { emptyExamError, noticeOf, type Outcome, sentences } from './notice';
import { jobRef, type StoredJob } from './stored-job';

export const cancelledError = (): AppError =>
  conflict(
    'EXAM_CANCELLED',
    'This exam was cancelled, or its file deleted, while it was being written.',
  );

export const stillWritingError = (id: string): AppError =>
  new AppError(409, 'EXAM_NOT_READY', 'This exam is still being written.', { id });

/** Throws unless the run may go on. A job that failed or was abandoned is begun again under its id. */
function requireJob(run: JobRun, stored: StoredJob | undefined, isStopping: boolean): void {
  if (run.isStored && !stored) throw cancelledError();
  if (!stored || isStopping || stored.work?.runId === run.runId) return;
  const isLive = stored.status === 'running' && stored.deadlineMs >= abandonedBeforeMs(Date.now());
  if (run.isStored || isLive) throw stillWritingError(run.id);
}

function makeExam(transaction: Transaction, run: JobRun, outcome: Outcome): void {
  const { uid, id, job } = run;
  const { order, draws } = outcome;
  const entries = draws.flatMap((draw) => draw.entries);
  if (entries.length === 0) throw emptyExamError(outcome);
  const drawn = draws.flatMap(({ bank, entries: own }) =>
    own.map((entry) => arranged(questionOf(bank, entry), Math.random)),
  );
  const keepsOrder = draws.every(({ scope }) => isServedAsItIs(scope, run.hasModel));
  const questions = keepsOrder ? drawn : shuffled(drawn, Math.random);
  const hasBuiltIn = !keepsOrder && questions.some(({ engine }) => engine === 'built-in');
  const details = {
    ...job.details,
    materialIds: materialIdsIn(drawn),
    engine: mainEngine(questions),
    notice: sentences(noticeOf(outcome), job.work.leftOut, hasBuiltIn && run.writerNotice),
    unconfirmedKeys: entries.filter(({ isUnconfirmed }) => isUnconfirmed).length,
  };
  for (const { bank, entries: own } of draws.filter((draw) => draw.entries.length > 0)) {
    recordDraw(transaction, bank, own);
    if (order.sealed) saveBank(transaction, bank, withMark(bank, own, { sealedIn: id }));
  }
  const made = { uid, id, details, questions, sealed: order.sealed };
  const exam = createExam(transaction, made, job.createdAtMs);
  if (!order.sealed) beginAttempt(transaction, exam, order.mode, job.createdAtMs);
  transaction.delete(jobRef(uid, id));
}

/**
 * Makes the exam if the banks hold all that they will, and gives an empty list. Otherwise it stores
 * the job, and gives the files that need writing. With a `stopReason`, nothing more is written.
 */
export async function advanceJob(
  run: JobRun,
  stopReason: string | null = null,
): Promise<FileDraw[]> {
  const { uid, id, job, scopes, hasModel } = run;
  const { order, seed } = job.work;
  const count = job.progress.total;
  const unwritten = await inTransaction(async (transaction) => {
    const [stored, exam, attempt, banks] = await Promise.all([
      read(jobRef(uid, id), transaction),
      read(examsOf(uid).doc(id), transaction),
      read(attemptsOf(uid).doc(id), transaction),
      readBanks(
        uid,
        scopes.map(({ bankId }) => bankId),
        transaction,
      ),
    ]);
    if (exam || attempt) return [];
    requireJob(run, stored, stopReason !== null);
    if (banks.some(isDeleted)) throw cancelledError();

    const mayWrite = stopReason === null && !order.questionIds;
    const files = banks.flatMap((bank, index) => {
      const scope = scopes[index];
      if (!scope) return [];
      const isOpen = mayWrite && !refusalFor(run, scope, bank);
      return { scope, bank, isOpen, served: run.served.get(bank.id) };
    });
    const draws = drawFiles(files, { count, hasModel, seed });
    const wanting = draws.filter(({ wanted }) => wanted > 0);
    if (wanting.length === 0) {
      const refusalOf: Outcome['refusalOf'] = ({ scope, bank }) => refusalFor(run, scope, bank);
      makeExam(transaction, run, { order, count, draws, refusalOf, stopReason });
      return [];
    }
    const missing = wanting.reduce((sum, { wanted }) => sum + wanted, 0);
    job.progress.done = Math.max(0, count - missing);
    job.canStart = draws.some(({ entries }) => entries.length > 0);
    transaction.set(jobRef(uid, id), job);
    return wanting;
  });
  run.isStored ||= unwritten.length > 0;
  return unwritten;
}

/** Stores a change to the run's job, unless the job has since ended or passed to another run. */
export async function saveJob({ uid, id, runId, job }: JobRun): Promise<boolean> {
  return inTransaction(async (transaction) => {
    const isOurs = (await read(jobRef(uid, id), transaction))?.work?.runId === runId;
    if (isOurs) transaction.set(jobRef(uid, id), job);
    return isOurs;
  });
}
