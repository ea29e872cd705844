/** Takes up a stored job: to write on, or to start with what is ready. */
import { randomUUID } from 'node:crypto';
import { writerStatus } from '../../authoring/fitness/gate';
import { leaseEndMs } from '../../bank/lease';
import { materialsOf } from '../../materials/store';
import { AppError, conflict } from '../../platform/errors';
import { inTransaction } from '../../platform/firebase';
import type { MemberContext } from '../../platform/operation';
import { read, readEach } from '../../platform/read';
import { getAuthoredExam } from '../store';
import { advanceJob, cancelledError } from './advance-job';
import { type JobRun, newRun } from './job-run';
import { runJob } from './run-job';
import { scopesOf } from './scopes';
import { jobRef, type WorkingJob } from './stored-job';

/** A job that kills its function would otherwise be taken up, and paid for, without end. */
const MAX_IDLE_RUNS = 3;

const TIMED_OUT = {
  code: 'GENERATION_TIMEOUT',
  message: 'Generation timeout: try fewer questions or a smaller document.',
};

async function runOf(uid: string, id: string, job: WorkingJob, nowMs: number): Promise<JobRun> {
  const ids = job.details.materialIds;
  const [materials, writer] = await Promise.all([
    readEach(ids.map((each) => materialsOf(uid).doc(each))),
    writerStatus(),
  ]);
  const files = ids.flatMap((each, index) =>
    materials[index] ? { ...materials[index], id: each } : [],
  );
  if (files.length < ids.length) {
    await jobRef(uid, id).delete();
    throw cancelledError();
  }
  const scopes = await scopesOf(uid, job.work.order, files);
  return newRun({ uid, id, startedAtMs: nowMs, job, isStored: true, scopes }, writer);
}

/** Null when the job has ended, another function has it, or it has had its last chance. */
function claim(uid: string, id: string, nowMs: number): Promise<WorkingJob | null> {
  return inTransaction(async (transaction) => {
    const ref = jobRef(uid, id);
    const stored = await read(ref, transaction);
    if (stored?.status !== 'running' || stored.work?.runId !== null) return null;
    if (stored.work.idleRuns >= MAX_IDLE_RUNS) {
      transaction.update(ref, { status: 'failed', error: TIMED_OUT });
      return null;
    }
    const work = { ...stored.work, runId: randomUUID(), idleRuns: stored.work.idleRuns + 1 };
    const job = { ...stored, deadlineMs: leaseEndMs(nowMs), work };
    transaction.set(ref, job);
    return job;
  });
}

export async function resumeJob(uid: string, id: string, nowMs: number): Promise<void> {
  const job = await claim(uid, id, nowMs);
  try {
    if (job) await runJob(await runOf(uid, id, job, nowMs));
  } catch (error) {
    // Nobody waits for this function. What the user has to know is on the job.
    if (!(error instanceof AppError)) throw error;
  }
}

/** Makes a job's exam from what the banks hold now. Asked twice, it makes one. */
export async function startReadyExam(id: string, { uid, nowMs }: MemberContext): Promise<void> {
  const job = await read(jobRef(uid, id));
  if (!job) {
    await getAuthoredExam(uid, id);
    return;
  }
  if (!job.work || !job.canStart) {
    throw conflict('EXAM_NOT_READY', 'None of this exam’s questions is ready yet.');
  }
  const run = await runOf(uid, id, { ...job, work: job.work }, nowMs);
  await advanceJob(run, 'It was started with the questions that were ready.');
}
