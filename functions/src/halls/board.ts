import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { DocumentReference, DocumentSnapshot } from 'firebase-admin/firestore';
import { boardPath } from '@core/halls/hall';
import { type Board, boardOf } from '@core/halls/hall-board';
import { documentOf, updatedIfUnchanged } from '../platform/firebase';
import { logFailure } from '../platform/log';
import { readAll } from '../platform/read';
import { coalesce } from './coalesce';
import { unlessUnderWay } from './lock';
import { getHall, rosterOf } from './store';

/** Each write goes to everyone who watches, so a fuller hall writes less often: 100 people, 5 s. */
const GAP_MS_PER_PERSON = 50;
/** A gap this short is waited for, which keeps a small hall's board always up to date. */
const UNNOTICED_MS = 400;

/**
 * - `now` ignores the gap between writes. It is for rare changes, such as the host's.
 * - `if-due` gives up within the gap, and leaves the write to a later call or to the sweep. A request
 *   that waited instead would hold one of the server's few places, and submits would queue behind it.
 */
type Urgency = 'now' | 'if-due';

/** `builtAtMs` is from just before the roster was read. */
type StoredBoard = Board & { builtAtMs: number };

export function boardRef(hallId: string): DocumentReference<StoredBoard, StoredBoard> {
  return documentOf(boardPath(hallId));
}

/** False when another instance wrote first, which keeps a slow one from writing an older board. */
async function write(
  hallId: string,
  stored: DocumentSnapshot<StoredBoard, StoredBoard>,
): Promise<boolean> {
  const builtAtMs = Date.now();
  const board = boardOf(...(await Promise.all([getHall(hallId), readAll(rosterOf(hallId))])));
  const isSame = isDeepStrictEqual({ ...stored.data(), ...board }, stored.data());
  return isSame || updatedIfUnchanged(stored, { ...board, builtAtMs });
}

async function rebuild(hallId: string, urgency: Urgency): Promise<number> {
  const askedAtMs = Date.now();
  for (;;) {
    const stored = await boardRef(hallId).get();
    const before = stored.data();
    if (!before || before.builtAtMs > askedAtMs) return 0;
    const gapMs = urgency === 'now' ? 0 : before.rows.length * GAP_MS_PER_PERSON;
    const waitMs = before.builtAtMs + gapMs - Date.now();
    if (gapMs > UNNOTICED_MS) {
      if (waitMs > 0) return waitMs;
      // Everyone who was told to come back does so together, and each would read the whole roster.
      const isWritten = await unlessUnderWay(hallId, 'board', Date.now(), () =>
        write(hallId, stored),
      );
      return isWritten ? 0 : gapMs;
    }
    if (waitMs > 0) await delay(waitMs);
    else if (await write(hallId, stored)) return 0;
  }
}

/**
 * Brings the board up to date with the roster, and never fails its caller. If it is too soon for
 * that, it gives the milliseconds until the next write is due, and otherwise 0.
 */
export function refreshBoard(hallId: string, urgency: Urgency): Promise<number> {
  return coalesce(`${hallId} ${urgency}`, () =>
    rebuild(hallId, urgency).catch((error) => {
      logFailure('refreshBoard', error);
      return 0;
    }),
  );
}
