import { setTimeout as sleep } from 'node:timers/promises';
import type { DocumentReference } from 'firebase-admin/firestore';
import { SECOND_MS } from '@core/limits';
import { isReadingOutdated, type Material } from '@core/materials/material';
import { inTransaction, ownerOf } from '../../platform/firebase';
import { read } from '../../platform/read';
import { readDeadlineMs } from '../new-material';
import { requestReading } from './read-requests';

/** Most files are read within this. One that takes longer is opened as it was, this once. */
const MAX_WAIT_MS = 8 * SECOND_MS;
const POLL_MS = 250;

/** Has a file that an earlier reader read be read again, and gives its record once that is done. */
export async function refreshReading(
  ref: DocumentReference<Material, Material>,
  nowMs: number,
): Promise<Material | undefined> {
  const isFirstToAsk = await inTransaction(async (transaction) => {
    const stored = await read(ref, transaction);
    if (!stored || !isReadingOutdated(stored) || nowMs < (stored.rereadDeadlineMs ?? 0))
      return false;
    transaction.update(ref, { rereadDeadlineMs: readDeadlineMs(nowMs) });
    return true;
  });
  if (isFirstToAsk) await requestReading(ownerOf(ref), ref.id);
  for (let waitedMs = 0; ; waitedMs += POLL_MS) {
    const material = (await ref.get()).data();
    if (!isFirstToAsk || !material || !isReadingOutdated(material) || waitedMs >= MAX_WAIT_MS)
      return material;
    await sleep(POLL_MS);
  }
}
