import type { Transaction } from 'firebase-admin/firestore';
import type { Attempt } from '@core/exams/attempt';
import { type Exam, mainEngine } from '@core/exams/exam';
import { idsOf } from '@core/questions/options';
import { inOrder, orderOf } from '@core/questions/order';
import type { Question } from '@core/questions/question';
import { keepInBank } from '../bank/own-questions';
import { AppError } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import { read, readAll } from '../platform/read';
import { deleteAttempt, saveSitting, shownOrder } from './new-attempt';
import { materialIdsIn, newPaper, summaryOf } from './new-exam';
import { attemptsOf, examsOf, getAuthoredExam, type OwnExam, papers } from './store';

export type ExamChange = Partial<Pick<Exam, 'title' | 'subject' | 'timeLimitMinutes'>> & {
  questions: Question[];
};

export function requireRevision({ revision }: Exam, edited: number | undefined): void {
  if (edited === undefined || edited === revision) return;
  throw new AppError(
    409,
    'STALE_REVISION',
    'This exam was saved from somewhere else after you opened it.',
    { revision },
  );
}

function isUntouched({ status, answers, timeElapsedSeconds }: Attempt): boolean {
  return status === 'open' && timeElapsedSeconds === 0 && Object.keys(answers).length === 0;
}

/** An exam that is hosted before its owner has begun it was made for others, and is not in progress. */
export async function dropUntouchedAttempt(uid: string, examId: string): Promise<void> {
  await inTransaction(async (transaction) => {
    const attempt = await read(attemptsOf(uid).doc(examId), transaction);
    if (attempt?.examId !== examId || !isUntouched(attempt)) return;
    deleteAttempt(transaction, uid, examId);
    transaction.update(examsOf(uid).doc(examId), { hasAttempt: false });
  });
}

/**
 * The edited questions for an attempt that has been begun. What is left stays where it was shown,
 * and a new question takes a removed one's place, so that a list of answers keeps its meaning.
 */
function inShownOrder(attempt: Attempt, edited: Question[]): Question[] {
  const isWhole = attempt.retake !== 'missed';
  const added = isWhole ? edited.filter(({ id }) => !attempt.questionIds.includes(id)) : [];
  const placed = attempt.questionIds.flatMap(
    (id) => edited.find((question) => question.id === id) ?? added.shift() ?? [],
  );
  return [...placed, ...added].map((each) => inOrder(each, attempt.optionOrder[each.id]));
}

function hasMoved(before: Question[], after: Question[]): boolean {
  const places = (questions: Question[]): Map<string, string> =>
    new Map(
      questions.flatMap((question, at) =>
        [question.id, ...orderOf(question)].map((id, within) => [id, `${at}.${within}`] as const),
      ),
    );
  const earlier = places(before);
  return [...places(after)].some(([id, place]) => (earlier.get(id) ?? place) !== place);
}

function onlyFor<T>(ids: string[], record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([id]) => ids.includes(id)));
}

/** Moves an open attempt to the exam's new paper. False when it has to stay with the old one. */
export function followEdit(
  transaction: Transaction,
  { uid, exam, paper }: OwnExam,
  id: string,
  before: Attempt,
): boolean {
  const shown = inShownOrder(before, paper.questions);
  if (before.status !== 'open' || exam.status !== 'ready' || shown.length === 0) return false;
  const attempt: Attempt = {
    ...before,
    ...shownOrder(shown),
    title: exam.title,
    engine: exam.engine,
    notice: null,
    paperId: exam.paperId,
    answers: onlyFor(idsOf(shown), before.answers),
  };
  saveSitting(transaction, { uid, id, attempt, paper });
  return true;
}

/** Stores the next revision. Open attempts follow it; finished ones keep the paper that they sat. */
export async function saveExam(
  transaction: Transaction,
  before: OwnExam,
  { questions, ...details }: ExamChange,
  nowMs: number,
): Promise<OwnExam> {
  const { uid, id } = before;
  const attempts = await readAll(attemptsOf(uid).where('examId', '==', id), transaction);
  const paperRef = papers.doc();
  const paper = newPaper({ ...before.paper, questions }, nowMs);
  const exam: Exam = {
    ...before.exam,
    ...details,
    ...summaryOf(paper),
    materialIds: [...new Set([...before.exam.materialIds, ...materialIdsIn(questions)])],
    engine: mainEngine(questions),
    notice: null,
    paperId: paperRef.id,
    revision: before.exam.revision + 1,
    reordered: before.exam.reordered || hasMoved(before.paper.questions, paper.questions),
    updatedAtMs: nowMs,
  };

  let isOldPaperSat = false;
  for (const { id: attemptId, ...attempt } of attempts) {
    if (attemptId === id && isUntouched(attempt)) {
      deleteAttempt(transaction, uid, id);
      exam.hasAttempt = false;
    } else if (!followEdit(transaction, { uid, id, exam, paper }, attemptId, attempt)) {
      isOldPaperSat ||= attempt.paperId === before.exam.paperId;
    }
  }
  if (!isOldPaperSat) transaction.delete(papers.doc(before.exam.paperId));
  transaction.create(paperRef, paper).set(examsOf(uid).doc(id), exam);
  return { uid, id, exam, paper };
}

/** Changes an exam's questions on its owner's behalf. An exam that has been deleted is passed over. */
export async function reviseExam(
  uid: string,
  id: string,
  revise: (questions: Question[]) => Question[],
): Promise<void> {
  const revised = await inTransaction(async (transaction) => {
    if (!(await read(examsOf(uid).doc(id), transaction))) return null;
    const before = await getAuthoredExam(uid, id, transaction);
    const questions = revise(before.paper.questions);
    await saveExam(transaction, before, { questions }, Date.now());
    return { before, questions };
  });
  if (!revised) return;
  const { exam, paper } = revised.before;
  await keepInBank(uid, exam.generationMethod, revised.questions, paper.questions);
}
