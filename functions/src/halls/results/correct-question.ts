import { isDeepStrictEqual } from 'node:util';
import {
  type Correction,
  corrected,
  CORRECTED_EXPLANATION,
  hasSameKey,
} from '@core/halls/hall-correction';
import { hallAttemptId } from '@core/halls/hall';
import { problemOf, type Question } from '@core/questions/question';
import { rulesOf } from '@core/questions/question-types';
import { inOrder, orderOf } from '@core/questions/order';
import { regradeRetakes } from '../../exams/regrade-retakes';
import { reviseExam } from '../../exams/save-exam';
import { examsOf, getAuthoredExam, papers } from '../../exams/store';
import { followCorrectedKey } from '../../notes/follow-key';
import { invalidInput, notFound } from '../../platform/errors';
import { inTransaction } from '../../platform/firebase';
import type { Operation } from '../../platform/operation';
import { read } from '../../platform/read';
import { syncLearning } from '../../progress/sync-learning';
import { requireUnsealed } from '../hosting/unseal';
import { inGroups } from '../in-groups';
import { getHall, getPaper, halls, type StoredHall } from '../store';
import { afterRegrade } from './after-regrade';
import { analysisOf, getGradedHall } from './analyse-hall';
import { regrade } from './regrade';
import { readSheets } from './sheets';

function soundlyCorrected(question: Question, correction: Correction): Question {
  const next = corrected(question, correction);
  if (!next) {
    throw correction.alsoAccept
      ? invalidInput('alsoAccept', 'only a short-answer question can accept another answer')
      : invalidInput('correctAnswer', `must be ${rulesOf(question.type).plainForm}`);
  }
  const problem = problemOf(next);
  if (problem) throw invalidInput('correctAnswer', `the question ${problem}`);
  return next;
}

/** So that hosting the exam again does not bring the wrong key back. A question edited since is left. */
async function correctHostsExam(
  { hostId, examId }: StoredHall,
  before: Question,
  after: Question,
): Promise<void> {
  if (!hostId || hasSameKey(before, after) || !(await read(examsOf(hostId).doc(examId)))) return;
  const isStale = (question: Question): boolean =>
    question.id === before.id &&
    question.question === before.question &&
    isDeepStrictEqual(inOrder(question, orderOf(before)).content, before.content) &&
    hasSameKey(before, question);
  if (!(await getAuthoredExam(hostId, examId)).paper.questions.some(isStale)) return;
  const { key } = after;
  // Whoever sits the exam next has seen no other key, so there is no correction to tell them of.
  const explanation = after.explanation === CORRECTED_EXPLANATION ? '' : after.explanation;
  await reviseExam(hostId, examId, (questions) =>
    questions.map((question) =>
      isStale(question) ? ({ ...question, key, explanation } as Question) : question,
    ),
  );
}

/** A participant's retakes sit the hall's paper, and their mistakes notes quote its keys. */
async function followCorrection(hall: StoredHall, uid: string): Promise<void> {
  await followCorrectedKey(uid, hallAttemptId(hall.id));
  for (const retakeId of await regradeRetakes(uid, hall.paperId)) {
    await syncLearning(uid, retakeId);
    await followCorrectedKey(uid, retakeId);
  }
}

/** Changes the hall's own copy of the paper, and regrades everyone in the same transaction. */
export const correctQuestion: Operation<'halls.correct'> = async (correction, context) => {
  const { id, questionId } = correction;
  await requireUnsealed(await getGradedHall(id, context));
  const { hall, before, after, uids } = await inTransaction(async (transaction) => {
    const hall = await getHall(id, transaction);
    const stored = await getPaper(hall, transaction);
    const before = stored.questions.find((question) => question.id === questionId);
    if (!before) throw notFound('Question');
    const after = soundlyCorrected(before, correction);
    const questions = stored.questions.map((question) => (question === before ? after : question));
    if (questions.every(({ voided }) => voided)) {
      throw invalidInput('voided', 'at least one question must still count');
    }
    const paper = { ...stored, questions };
    const sheets = await readSheets(id, paper, transaction);
    const correctedIds = questions.flatMap((each) =>
      each.voided || each.beforeCorrection ? each.id : [],
    );
    transaction.set(papers.doc(hall.paperId), paper);
    transaction.update(halls.doc(id), { correctedIds });
    return {
      hall,
      before,
      after,
      uids: regrade(transaction, { hall, paper, sheets, roster: sheets }),
    };
  });
  await Promise.all([correctHostsExam(hall, before, after), afterRegrade(id, uids)]);
  await inGroups(uids, (uid) => followCorrection(hall, uid));
  return analysisOf(hall);
};
