import { createHash } from 'node:crypto';
import { fullName } from '@core/accounts/user';
import type { MarkedAnswer, ParticipantPaper } from '@core/api/hall-shapes';
import { grade, markOf } from '@core/exams/grading';
import { asAnswer, gradeAnswer } from '@core/questions/answers';
import type { Question } from '@core/questions/question';
import { proposeMark } from '../../exams/propose-mark';
import type { Paper } from '../../exams/store';
import { withAllowance } from '../../platform/allowance';
import { conflict, notFound } from '../../platform/errors';
import { inTransaction } from '../../platform/firebase';
import type { MemberContext, Operation } from '../../platform/operation';
import { getHostedHall } from '../access';
import { requireUnsealed } from '../hosting/unseal';
import { settleHall } from '../settle-hall';
import { getEntry, getPaper, markingsOf, type StoredHall } from '../store';
import { regradeOne } from './regrade';
import { readSheet, readSheets, type Sheet, sheetOf } from './sheets';

/** Papers can be marked as they come in, unless the host may not see the questions yet. */
async function getHallToMark(id: string, { uid, nowMs }: MemberContext): Promise<StoredHall> {
  const hall = await settleHall(await getHostedHall(id, uid), nowMs);
  await requireUnsealed(hall);
  return hall;
}

function finished(sheet: Sheet): Sheet {
  if (sheet.status === 'completed') return sheet;
  throw conflict('EXAM_NOT_FINISHED', 'This participant has not handed in a paper.');
}

function questionIn({ questions }: Paper, id: string): Question {
  const question = questions.find((each) => each.id === id);
  if (!question) throw notFound('Question');
  return question;
}

function markedAnswer(question: Question, sheet: Sheet): MarkedAnswer {
  const given = sheet.marking.marks?.[question.id];
  return {
    participantId: sheet.id,
    value: asAnswer(question, sheet.answers[question.id]?.value),
    fraction: markOf(question, sheet),
    isHostsMark: typeof given?.fraction === 'number',
    comment: given?.comment ?? '',
    proposal: sheet.marking.proposals?.[question.id] ?? null,
  };
}

/** In the order of the hall's paper, so that the numbers are those of the analysis and the CSV. */
function paperOf(sheet: Sheet, { questions }: Paper): ParticipantPaper {
  const { score, points, totalPoints, unmarked } = grade(questions, sheet);
  const items = questions.map((question) => ({ question, answer: markedAnswer(question, sheet) }));
  return { name: fullName(sheet), score, points, totalPoints, unmarked, items };
}

export const participantPaper: Operation<'halls.paper'> = async (
  { id, participantId },
  context,
) => {
  const paper = await getPaper(await getHallToMark(id, context));
  return paperOf(finished(await readSheet(id, participantId, paper)), paper);
};

/** Steady for one question and different for the next, so that a place in the list gives nobody away. */
function placeOf({ id }: Sheet, question: Question): string {
  return createHash('sha256').update(`${id} ${question.id}`).digest('hex');
}

export const markingOf: Operation<'halls.marking'> = async ({ id, questionId }, context) => {
  const paper = await getPaper(await getHallToMark(id, context));
  const sheets = (await readSheets(id, paper)).filter(({ status }) => status === 'completed');
  const answersTo = (question: Question): MarkedAnswer[] =>
    sheets
      .filter(({ answers }) => gradeAnswer(question, answers[question.id]?.value) === null)
      .sort((a, b) => placeOf(a, question).localeCompare(placeOf(b, question)))
      .map((sheet) => markedAnswer(question, sheet));
  const questions = paper.questions.flatMap((question, index) => {
    const answers = question.voided ? [] : answersTo(question);
    const unmarked = answers.filter(({ fraction }) => fraction === null).length;
    return answers.length > 0 ? { id: question.id, number: index + 1, unmarked } : [];
  });
  const shownId = questionId ?? (questions.find(({ unmarked }) => unmarked) ?? questions[0])?.id;
  const question = shownId ? questionIn(paper, shownId) : null;
  return {
    questions,
    question,
    answers: question ? answersTo(question) : [],
  };
};

export const markAnswer: Operation<'halls.mark'> = async (input, context) => {
  const { id, participantId, fraction } = input;
  await getHallToMark(id, context);
  const { sheet, paper } = await regradeOne(id, participantId, (transaction, before, paper) => {
    const { marking, attempt } = finished(before);
    const questionId = questionIn(paper, input.questionId).id;
    const comment = input.comment ?? marking.marks?.[questionId]?.comment ?? '';
    const changed = {
      ...marking,
      marks: { ...marking.marks, [questionId]: { fraction, comment } },
    };
    transaction.set(markingsOf(id).doc(participantId), changed);
    return sheetOf(paper, before, attempt, changed);
  });
  return paperOf(sheet, paper);
};

/** The proposal is kept, so that it is paid for once. It counts only when `halls.mark` repeats it. */
export const proposeHallMark: Operation<'generate.proposeHallMark'> = async (input, context) => {
  const { id, participantId, questionId } = input;
  const paper = await getPaper(await getHallToMark(id, context));
  const { answers, marking, userId } = finished(await readSheet(id, participantId, paper));
  const question = questionIn(paper, questionId);
  const kept = marking.proposals?.[question.id];
  if (kept) return kept;
  const proposal = await withAllowance(context.uid, context.nowMs, () =>
    proposeMark(question, answers[question.id]?.value),
  );
  await inTransaction(async (transaction) => {
    // It may quote the answer, so it is not kept if the account was deleted while the model worked.
    if ((await getEntry(id, participantId, transaction)).userId !== userId) return;
    const change = { proposals: { [question.id]: proposal } };
    transaction.set(markingsOf(id).doc(participantId), change, { merge: true });
  });
  return proposal;
};
