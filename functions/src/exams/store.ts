import type {
  CollectionReference,
  DocumentReference,
  Precondition,
  Transaction,
  UpdateData,
} from 'firebase-admin/firestore';
import type { Attempt, ShownQuestions } from '@core/exams/attempt';
import type { Exam } from '@core/exams/exam';
import type { Job } from '@core/exams/job';
import { attemptsPath, examsPath, jobsPath, shownQuestionsPath } from '@core/paths';
import type { Question } from '@core/questions/question';
import { notFound } from '../platform/errors';
import { collectionOf, documentOf, type Writer } from '../platform/firebase';
import { read } from '../platform/read';

/**
 * One revision of an exam's questions, with their keys, which no client can read. A save makes a
 * new paper, so a result never changes under its owner; only a hall's copy is corrected in place.
 */
export interface Paper {
  formatVersion: number;
  /** Null on a hall's copy, which outlives its host's material and account. */
  authorId: string | null;
  /** An anonymous paper is sealed, even to its author, until a hall that sat it is over. */
  sealed: boolean;
  questions: Question[];
  createdAtMs: number;
}

export const papers = collectionOf<Paper>('papers');

export function examsOf(uid: string): CollectionReference<Exam, Exam> {
  return collectionOf<Exam>(examsPath(uid));
}

export function attemptsOf(uid: string): CollectionReference<Attempt, Attempt> {
  return collectionOf<Attempt>(attemptsPath(uid));
}

export function jobsOf(uid: string): CollectionReference<Job, Job> {
  return collectionOf<Job>(jobsPath(uid));
}

export function shownQuestionsRef(
  uid: string,
  attemptId: string,
): DocumentReference<ShownQuestions, ShownQuestions> {
  return documentOf<ShownQuestions>(shownQuestionsPath(uid, attemptId));
}

/** An attempt, together with whose it is and the paper that it sits. */
export interface Sitting {
  uid: string;
  id: string;
  attempt: Attempt;
  paper: Paper;
}

/** An exam, together with whose it is and its latest paper. */
export interface OwnExam {
  uid: string;
  id: string;
  exam: Exam;
  paper: Paper;
}

const paperReads = new Map<string, Promise<Paper | undefined>>();

/**
 * A paper is read outside any transaction, where 100 submits would queue for a lock on it. Those
 * that arrive together share one read.
 */
async function getPaper(id: string): Promise<Paper> {
  const reading = paperReads.get(id) ?? read(papers.doc(id)).finally(() => paperReads.delete(id));
  paperReads.set(id, reading);
  const paper = await reading;
  if (!paper) throw notFound('Exam');
  return paper;
}

const KEEP_HALL_PAPER_MS = 10_000;
const runningHallPapers = new Map<string, Paper>();

/**
 * A hall's paper can be corrected only once the hall is graded, and by then only make-ups are open.
 * So the rest of the hall can be graded from one read, however many submit at once.
 */
async function getPaperOf({ paperId, hall, status }: Attempt): Promise<Paper> {
  if (!hall || hall.makeUp || status !== 'open') return getPaper(paperId);
  const kept = runningHallPapers.get(paperId);
  if (kept) return kept;
  const paper = await getPaper(paperId);
  runningHallPapers.set(paperId, paper);
  setTimeout(() => runningHallPapers.delete(paperId), KEEP_HALL_PAPER_MS).unref();
  return paper;
}

export async function getAttempt(
  uid: string,
  id: string,
  transaction?: Transaction,
): Promise<Attempt> {
  const attempt = await read(attemptsOf(uid).doc(id), transaction);
  if (!attempt) throw notFound('Exam');
  return attempt;
}

export function updateAttempt(
  writer: Writer,
  { uid, id }: Pick<Sitting, 'uid' | 'id'>,
  changes: Partial<Attempt>,
  precondition: Precondition = { exists: true },
): void {
  // Firestore's type for an update cannot follow a map whose values are themselves unions.
  writer.update(attemptsOf(uid).doc(id), changes as UpdateData<Attempt>, precondition);
}

export async function sittingOf(
  uid: string,
  id: string,
  attempt: Attempt | undefined,
): Promise<Sitting> {
  if (!attempt) throw notFound('Exam');
  return { uid, id, attempt, paper: await getPaperOf(attempt) };
}

export async function getSitting(
  uid: string,
  id: string,
  transaction?: Transaction,
): Promise<Sitting> {
  return sittingOf(uid, id, await read(attemptsOf(uid).doc(id), transaction));
}

export async function getAuthoredExam(
  uid: string,
  id: string,
  transaction?: Transaction,
): Promise<OwnExam> {
  const exam = await read(examsOf(uid).doc(id), transaction);
  if (!exam) throw notFound('Exam');
  return { uid, id, exam, paper: await getPaper(exam.paperId) };
}
