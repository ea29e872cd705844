import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { grade } from '@core/exams/grading';
import { isGraded, type ParticipantMembership } from '@core/halls/hall';
import { ranked } from '@core/halls/hall-ranks';
import { resultOf } from '../../exams/result-of';
import type { Paper } from '../../exams/store';
import { inTransaction } from '../../platform/firebase';
import { readAll } from '../../platform/read';
import { saveOutcome } from '../scores';
import {
  type RosterRow,
  getHall,
  getPaper,
  hallAttemptRef,
  membershipsOf,
  rosterOf,
  type StoredHall,
} from '../store';
import { afterRegrade } from './after-regrade';
import { readSheet, type Sheet } from './sheets';

interface Regrading {
  hall: StoredHall;
  paper: Paper;
  /** The sheets to grade. */
  sheets: Sheet[];
  /** Everyone, for the ranks. It is not needed before release. */
  roster: RosterRow[];
}

/** Its owner can read an attempt, so the host's marks and comments reach it only on release. */
function saveResult(transaction: Transaction, { hall, paper }: Regrading, sheet: Sheet): void {
  const { attempt, userId, marks } = sheet;
  if (!attempt?.hall || !userId) return;
  const released = hall.state === 'released';
  const marked = { ...attempt, marks, hall: { ...attempt.hall, released } };
  const result = resultOf({ attempt: marked, paper });
  const ref = hallAttemptRef(userId, hall.id);
  if (released) transaction.update(ref, { hall: marked.hall, marks, result, learningStale: true });
  else if (!isDeepStrictEqual(result, attempt.result)) transaction.update(ref, { result });
}

function standingsOf(roster: RosterRow[]): Map<string, ParticipantMembership['standing']> {
  const rows = ranked(roster);
  const outOf = rows.filter(({ rank }) => rank !== null).length;
  return new Map(rows.map(({ id, rank }) => [id, rank === null ? null : { rank, outOf }]));
}

/**
 * Grades finished sheets as the paper and the host's marks now stand, all in the caller's
 * transaction, so that nobody sees a half-regraded hall. Gives the users whose released results it
 * wrote.
 */
export function regrade(transaction: Transaction, regrading: Regrading): string[] {
  const { hall, paper, roster } = regrading;
  const finished = regrading.sheets.filter(({ status }) => status === 'completed');
  const scores = new Map<string, number>();
  for (const sheet of finished) {
    const { score, unmarked } = grade(paper.questions, sheet);
    scores.set(sheet.id, score);
    if (score !== sheet.score || unmarked !== sheet.unmarked) {
      saveOutcome(transaction, hall, sheet, { status: 'completed', score, unmarked });
    }
    saveResult(transaction, regrading, sheet);
  }
  if (!isGraded(hall)) return [];

  const released = hall.state === 'released';
  const before = standingsOf(roster);
  const after = standingsOf(
    roster.map((entry) => ({ ...entry, score: scores.get(entry.id) ?? entry.score })),
  );
  // A make-up is on the roster before it is regraded, so the roster does not show what it changed.
  const hasMakeUp = finished.some(({ makeUpClosesAtMs }) => makeUpClosesAtMs !== null);
  for (const { id, userId, status } of released ? roster : finished) {
    const isChanged =
      hasMakeUp || scores.has(id) || !isDeepStrictEqual(before.get(id), after.get(id));
    if (!userId || status !== 'completed' || !isChanged) continue;
    transaction.update(membershipsOf(userId).doc(hall.id), {
      isCurrent: false,
      makeUpClosesAtMs: null,
      standing: released ? (after.get(id) ?? null) : null,
    });
  }
  return released ? finished.flatMap(({ userId }) => userId ?? []) : [];
}

/** Regrades one participant. `change` may first write to their marking, and gives the sheet as it then is. */
export async function regradeOne(
  hallId: string,
  participantId: string,
  change: (transaction: Transaction, sheet: Sheet, paper: Paper) => Sheet = (_, sheet) => sheet,
): Promise<{ sheet: Sheet; paper: Paper }> {
  const { uids, ...regraded } = await inTransaction(async (transaction) => {
    const hall = await getHall(hallId, transaction);
    const paper = await getPaper(hall, transaction);
    const roster = hall.state === 'released' ? await readAll(rosterOf(hallId), transaction) : [];
    const sheet = change(
      transaction,
      await readSheet(hallId, participantId, paper, transaction),
      paper,
    );
    return { sheet, paper, uids: regrade(transaction, { hall, paper, sheets: [sheet], roster }) };
  });
  await afterRegrade(hallId, uids, 'one-sheet');
  return regraded;
}
