import { type Attempt, settleAttempt } from '@core/attempt';
import { refundGeneration } from '../platform/allowance';
import { groupOf, ownerOf } from '../platform/firebase';

/** Records as failed each generation whose function died, and gives its allowance back. */
export async function sweepGenerations(nowMs: number): Promise<void> {
  const { docs } = await groupOf<Attempt>('attempts')
    .where('status', '==', 'generating')
    .where('generation.deadlineMs', '<', nowMs)
    .get();
  for (const doc of docs) {
    const { status, generation, error, createdAtMs } = settleAttempt(doc.data(), nowMs);
    await doc.ref.update({ status, generation, error }, { lastUpdateTime: doc.updateTime });
    await refundGeneration(ownerOf(doc.ref), createdAtMs);
  }
}
