import type { HallView } from '@core/api/hall-shapes';
import { hallsOf } from './list-halls';

/** A user's halls for their data download: settings and their own row, and nobody else's. */
export async function hallDataOf(uid: string, nowMs: number): Promise<HallView[]> {
  return (await hallsOf(uid, nowMs)).map((hall) => ({
    ...hall,
    participants: hall.participants.filter(({ userId }) => userId === uid),
  }));
}
