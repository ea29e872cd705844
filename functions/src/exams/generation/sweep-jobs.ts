import { abandonedBeforeMs, leaseEndMs } from '../../bank/lease';
import { requestWriting } from '../../bank/write-requests';
import { groupOf, inTransaction, ownerOf } from '../../platform/firebase';
import { read } from '../../platform/read';
import type { StoredJob } from './stored-job';

/** Has each job whose function died, or was stopped with the app, taken up by another. */
export async function sweepJobs(nowMs: number, startedAtMs?: number): Promise<void> {
  const beforeMs = abandonedBeforeMs(nowMs, startedAtMs);
  const { docs } = await groupOf<StoredJob>('jobs')
    .where('status', '==', 'running')
    .where('deadlineMs', '<', beforeMs)
    .get();
  for (const { ref } of docs) {
    const isFreed = await inTransaction(async (transaction) => {
      const job = await read(ref, transaction);
      if (job?.status !== 'running' || !job.work || job.deadlineMs >= beforeMs) return false;
      const { readyAtMs, work, ...rest } = job;
      transaction.set(ref, {
        ...rest,
        deadlineMs: leaseEndMs(nowMs),
        work: { ...work, runId: null },
      });
      return true;
    });
    if (isFreed) await requestWriting({ kind: 'job', uid: ownerOf(ref), id: ref.id });
  }
}
