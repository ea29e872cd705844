import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { fullName } from '@core/accounts/user';
import type { ValidInput } from '@core/api/operations';
import { FORMAT_VERSION } from '@core/format-version';
import type { Hall } from '@core/halls/hall';
import { hallPhase } from '@core/halls/hall-clock';
import { CODE_LENGTH } from '@core/halls/hall-code';
import { HALL, HALL_REFUSALS, REUSED_PAPER_WARNING } from '@core/halls/hall-limits';
import { HOUR_MS } from '@core/limits';
import { idsOf } from '@core/questions/options';
import type { Question } from '@core/questions/question';
import { newPaper } from '../../exams/new-exam';
import { dropUntouchedAttempt } from '../../exams/save-exam';
import { attemptsOf, getAuthoredExam, type OwnExam, papers } from '../../exams/store';
import { holdPictures } from '../../pictures/store';
import { AppError, conflict } from '../../platform/errors';
import { inTransaction } from '../../platform/firebase';
import type { MemberContext, Operation } from '../../platform/operation';
import { countUse } from '../../platform/rate-limit';
import { read, readAll } from '../../platform/read';
import { boardRef } from '../board';
import { enrolledIn, getTaughtClass, requireNotArchived } from '../classes/store';
import { idForRequest, randomCode } from '../entry/new-codes';
import { hashPassword, matchesPassword } from '../entry/password';
import { hallView } from '../hall-view';
import {
  hallCodes,
  halls,
  membershipsOf,
  pictureHolder,
  rosterOf,
  type StoredHall,
} from '../store';
import { BEFORE_START } from './hall-change';
import { allowedClosingMs, allowedStartMs, timesFor } from './times';

type Request = ValidInput<'halls.create'>;

const NEW_HALLS = { name: 'new-halls', max: 100, windowMs: HOUR_MS, what: 'new exam halls' };
/** The most values that Firestore compares in one filter. */
const MAX_FILTER_VALUES = 30;

async function unusedCode(transaction: Transaction): Promise<string> {
  for (;;) {
    const code = randomCode(CODE_LENGTH);
    if (!(await read(hallCodes.doc(code), transaction))) return code;
  }
}

/** `id` may also name one of the user's attempts, such as a retake, and then stands for its exam. */
async function examToHost(uid: string, id: string): Promise<OwnExam> {
  const attempt = await read(attemptsOf(uid).doc(id));
  // Otherwise a participant could host the paper that they are sitting, end it and read its key.
  if (attempt?.examId === null) {
    throw new AppError(403, 'NOT_AUTHOR', 'A hall can be made only from an exam of your own.');
  }
  const source = await getAuthoredExam(uid, attempt?.examId ?? id);
  if (source.exam.status === 'needs-keys') {
    throw conflict('EXAM_NOT_READY', 'Set the right answer of every question first.');
  }
  if (source.exam.questionCount > HALL.questionCount.max) {
    throw new AppError(400, 'TOO_MANY_QUESTIONS', HALL_REFUSALS.tooManyQuestions, {
      field: 'examSimulationId',
    });
  }
  return source;
}

/** A participant sees a source's quote and page, and never which of the host's files it is from. */
function withoutFile(question: Question): Question {
  const { source } = question;
  return { ...question, source: source && { ...source, materialId: null, fileName: null } };
}

function settingsOf(
  input: Request,
  source: OwnExam,
  mostExtraMinutes: number,
): Omit<Hall, 'hostName' | 'accessCode' | 'paperId' | 'createdAtMs'> {
  const { title, subject, difficulty, generationMethod, pageUnit, engine } = source.exam;
  const closesAtMs = input.closesAt ? Date.parse(input.closesAt) : null;
  return {
    formatVersion: FORMAT_VERSION,
    state: 'pending',
    title: input.title ?? title,
    hostId: source.uid,
    classId: input.classId ?? null,
    examId: source.id,
    exam: { subject, difficulty, generationMethod, pageUnit, engine },
    questionIds: idsOf(source.paper.questions),
    anonymous: source.paper.sealed,
    ...timesFor(Date.parse(input.scheduledStartTime), input.duration, closesAtMs, mostExtraMinutes),
    takeHome: closesAtMs !== null,
    release: input.release ?? (input.classId ? 'manual' : 'automatic'),
    durationMinutes: input.duration,
    maxParticipants: input.maxParticipants ?? null,
    allowLateEntry: input.allowLateEntry,
    lateEntryMinutes: input.lateEntryMinutes ?? HALL.lateEntryMinutes.default,
    showLeaderboard: input.showLeaderboard ?? !input.classId,
    requiresPassword: Boolean(input.password),
    releaseAsked: false,
    endedEarly: false,
    correctedIds: [],
  };
}

/** Read in the hall's transaction, so that a new co-teacher or new extra time cannot miss it. */
async function classFor(
  { classId }: Request,
  uid: string,
  transaction: Transaction,
): Promise<{ hostIds: string[]; mostExtraMinutes: number }> {
  if (!classId) return { hostIds: [uid], mostExtraMinutes: 0 };
  const given = await getTaughtClass(classId, uid, transaction);
  requireNotArchived(given);
  const students = await enrolledIn(classId, transaction);
  return {
    hostIds: idsOf(given.teachers),
    mostExtraMinutes: Math.max(0, ...students.map(({ extraMinutes }) => extraMinutes)),
  };
}

async function isAsRequested(
  earlier: Hall,
  input: Request,
  settings: Partial<Hall>,
): Promise<boolean> {
  if (!isDeepStrictEqual({ ...earlier, ...settings }, earlier)) return false;
  const hash = (await read(hallCodes.doc(earlier.accessCode)))?.passwordHash;
  return !hash || matchesPassword(input.password ?? '', hash);
}

/**
 * A request that is repeated after a lost reply may come with other settings. They then replace
 * the first ones, unless the hall is already in use.
 */
async function storeHall(
  input: Request,
  source: OwnExam,
  { uid, user, nowMs }: MemberContext,
): Promise<StoredHall> {
  const id = idForRequest(uid, input.requestId);
  const passwordHash = input.password ? await hashPassword(input.password) : null;
  return inTransaction(async (transaction) => {
    const { hostIds, mostExtraMinutes } = await classFor(input, uid, transaction);
    const settings = settingsOf(input, source, mostExtraMinutes);
    const earlier = await read(halls.doc(id), transaction);
    if (earlier) {
      if (await isAsRequested(earlier, input, settings)) return { ...earlier, id };
      const joined = await readAll(rosterOf(id).limit(1), transaction);
      // A class has seen it on its dashboards, and its teachers have it on their lists.
      const leavesClass = earlier.classId !== null && earlier.classId !== settings.classId;
      if (joined.length > 0 || leavesClass || !BEFORE_START.includes(hallPhase(earlier, nowMs))) {
        const message = 'This hall was already created, with its first settings, and is in use.';
        throw new AppError(409, 'HALL_EXISTS', message, { hallId: id });
      }
    }
    const startsAtMs = allowedStartMs(input.scheduledStartTime, nowMs);
    if (input.closesAt) allowedClosingMs(Date.parse(input.closesAt), startsAtMs);
    const hall: Hall = {
      ...settings,
      hostName: fullName(user),
      accessCode: earlier?.accessCode ?? (await unusedCode(transaction)),
      paperId: earlier?.paperId ?? papers.doc().id,
      createdAtMs: nowMs,
    };
    const questions = source.paper.questions.map(withoutFile);
    const paper = newPaper({ authorId: null, sealed: false, questions }, nowMs);
    transaction.set(papers.doc(hall.paperId), paper);
    transaction.set(halls.doc(id), hall);
    transaction.set(boardRef(id), { rows: [], tiedBelow: 0, builtAtMs: 0 });
    transaction.set(hallCodes.doc(hall.accessCode), { hallId: id, passwordHash });
    for (const hostId of hostIds) {
      transaction.set(membershipsOf(hostId).doc(id), { role: 'host', createdAtMs: nowMs });
    }
    return { ...hall, id };
  });
}

/** By question ids, which carry over to a retake or an edited copy of the exam. */
async function isReused({ id, hostId, questionIds }: StoredHall): Promise<boolean> {
  const sharing = await readAll(
    halls
      .where('hostId', '==', hostId)
      .where('questionIds', 'array-contains-any', questionIds.slice(0, MAX_FILTER_VALUES)),
  );
  return sharing.some((other) => other.id !== id && other.state !== 'cancelled');
}

export const createHall: Operation<'halls.create'> = async (input, context) => {
  await countUse(NEW_HALLS, context.uid, context.nowMs);
  const source = await examToHost(context.uid, input.examSimulationId);
  const hall = await storeHall(input, source, context);
  const [view, reused] = await Promise.all([
    hallView(hall, context.uid, context.nowMs),
    isReused(hall),
    holdPictures(pictureHolder(hall.id), source.paper.questions),
    dropUntouchedAttempt(context.uid, source.id),
  ]);
  return { ...view, warning: reused ? REUSED_PAPER_WARNING : null };
};
