import type { AnswerSheet } from '@core/exams/answer-sheet';
import { gradeAnswer } from '@core/questions/answers';
import type { Question } from '@core/questions/question';
import { papers } from '../exams/store';
import { releasePictures } from '../pictures/store';
import { db, inTransaction } from '../platform/firebase';
import { read, readAll } from '../platform/read';
import { refreshBoard } from './board';
import { classes } from './classes/store';
import { unseat } from './scores';
import { settleHall } from './settle-hall';
import {
  getHall,
  getPaper,
  hallAttemptRef,
  hallCodes,
  halls,
  markingsOf,
  membershipsOf,
  pictureHolder,
  rosterOf,
  type StoredHall,
} from './store';

const NO_NAME = { firstName: 'Deleted', lastName: 'account' };

/** Written answers are left out: they are the person's own prose, and no key can regrade them. */
function gradedByKey(questions: Question[], answers: AnswerSheet): AnswerSheet {
  return Object.fromEntries(
    questions.flatMap((question) => {
      const answer = answers[question.id];
      return answer && gradeAnswer(question, answer.value) !== null ? [[question.id, answer]] : [];
    }),
  );
}

/** A finished sheet stays without its owner, so that other people's ranks hold. */
async function forgetParticipant(hall: StoredHall, uid: string, id: string): Promise<void> {
  const paper = await getPaper(hall);
  await inTransaction(async (transaction) => {
    const entry = await read(rosterOf(hall.id).doc(id), transaction);
    const attempt = await read(hallAttemptRef(uid, hall.id), transaction);
    const marking = await read(markingsOf(hall.id).doc(id), transaction);
    if (entry?.userId !== uid) return;
    if (entry.status !== 'completed' || !attempt) {
      unseat(transaction, hall, { ...entry, id });
      return;
    }
    const marks = Object.entries(marking?.marks ?? {}).map(
      ([questionId, { fraction }]) => [questionId, { fraction, comment: '' }] as const,
    );
    transaction.set(markingsOf(hall.id).doc(id), {
      keptAnswers: gradedByKey(paper.questions, attempt.answers),
      marks: Object.fromEntries(marks),
    });
    transaction.update(rosterOf(hall.id).doc(id), {
      ...NO_NAME,
      userId: null,
      email: null,
      emailVerified: false,
      unmarked: 0,
    });
  });
  await refreshBoard(hall.id, 'now');
}

/** Another teacher of its class takes a hall over. With none, the keys come out by themselves. */
async function forgetHost({ id, classId, hostId }: StoredHall, nowMs: number): Promise<void> {
  const teachers = classId ? (await read(classes.doc(classId)))?.teachers : [];
  const heir = teachers?.find((teacher) => teacher.id !== hostId);
  if (heir) {
    await halls.doc(id).update({ hostId: heir.id, hostName: heir.name });
    return;
  }
  await halls.doc(id).update({ hostId: null, hostName: null, releaseAsked: true });
  await settleHall(await getHall(id), nowMs);
}

/** A hall with no host and nobody who could open a result has no reason to keep its paper. */
export async function deleteIfDeserted(id: string): Promise<void> {
  const isDeserted = await inTransaction(async (transaction) => {
    const hall = await read(halls.doc(id), transaction);
    if (!hall) return true;
    const roster = await readAll(rosterOf(id), transaction);
    if (hall.hostId || roster.some(({ userId }) => userId)) return false;
    transaction.delete(hallCodes.doc(hall.accessCode));
    transaction.delete(papers.doc(hall.paperId));
    transaction.delete(halls.doc(id));
    return true;
  });
  if (!isDeserted) return;
  await releasePictures(pictureHolder(id));
  await db.recursiveDelete(halls.doc(id));
}

/**
 * Takes a user's id, name and address out of every hall. Call it before their own records are
 * deleted, since it finds the halls through them. Safe to repeat.
 */
export async function forgetUserInHalls(uid: string, nowMs: number): Promise<void> {
  for (const membership of await readAll(membershipsOf(uid))) {
    const { id } = membership;
    const stored = await read(halls.doc(id));
    if (stored) {
      const hall = await settleHall({ ...stored, id }, nowMs);
      if (hall.hostId === uid) await forgetHost(hall, nowMs);
      if (membership.role === 'participant') {
        await forgetParticipant(hall, uid, membership.participantId);
      }
    }
    await deleteIfDeserted(id);
    await membershipsOf(uid).doc(id).delete();
  }
}
