import type { AuthoredExam } from '@core/api/library';
import { mainEngine } from '@core/exams/exam';
import { EXAM } from '@core/limits';
import type { Question } from '@core/questions/question';
import { keepInBank } from '../bank/own-questions';
import { inTransaction } from '../platform/firebase';
import type { Operation } from '../platform/operation';
import { read } from '../platform/read';
import { checkedQuestions } from './check-questions';
import { requireAuthor } from './key-access';
import { createExam, materialIdsIn } from './new-exam';
import { requireRevision, saveExam } from './save-exam';
import { attemptsOf, examsOf, getAuthoredExam, type OwnExam } from './store';
import { conflict } from '../platform/errors';

function authored(own: OwnExam): AuthoredExam {
  requireAuthor(own);
  const { revision, status, title, subject, timeLimitMinutes, materialIds } = own.exam;
  const { questions } = own.paper;
  return { id: own.id, revision, status, title, subject, timeLimitMinutes, materialIds, questions };
}

async function readableExams(uid: string, ids: string[]): Promise<OwnExam[]> {
  const exams = await Promise.all(ids.map((id) => getAuthoredExam(uid, id)));
  exams.forEach(requireAuthor);
  return exams;
}

const questionsOf = (exams: OwnExam[]): Question[] => exams.flatMap(({ paper }) => paper.questions);

export const getExam: Operation<'library.get'> = async ({ id }, { uid }) =>
  authored(await getAuthoredExam(uid, id));

export const createOwnExam: Operation<'library.create'> = async (input, { uid, nowMs }) => {
  const { id = examsOf(uid).doc().id, title } = input;
  const originals = await readableExams(uid, input.copiedFrom);
  const questions = await checkedQuestions(uid, input.questions, questionsOf(originals));
  const first = originals[0]?.exam;
  const details = {
    title,
    subject: input.subject ?? first?.subject ?? 'other',
    difficulty: first?.difficulty ?? 'medium',
    generationMethod: first?.generationMethod ?? 'course-material',
    focusAreas: null,
    tutorNotes: null,
    materialIds: materialIdsIn(questions),
    courseId: first?.courseId ?? null,
    pageUnit: first?.pageUnit ?? 'page',
    engine: mainEngine(questions),
    notice: null,
    timeLimitMinutes:
      input.timeLimitMinutes ?? first?.timeLimitMinutes ?? EXAM.timeLimitMinutes.default,
  } as const;
  const made = await inTransaction(async (transaction) => {
    if (await read(examsOf(uid).doc(id), transaction)) {
      return authored(await getAuthoredExam(uid, id, transaction));
    }
    if (await read(attemptsOf(uid).doc(id), transaction)) {
      throw conflict('ID_TAKEN', 'One of your results already has this id.');
    }
    return authored(createExam(transaction, { uid, id, details, questions }, nowMs));
  });
  await keepInBank(uid, details.generationMethod, made.questions, questionsOf(originals));
  return made;
};

export const saveOwnExam: Operation<'library.save'> = async (input, { uid, nowMs }) => {
  const { id, revision, copiedFrom, questions: sent, ...details } = input;
  const originals = await readableExams(uid, [id, ...copiedFrom]);
  const questions = await checkedQuestions(uid, sent, questionsOf(originals));
  const saved = await inTransaction(async (transaction) => {
    const before = await getAuthoredExam(uid, id, transaction);
    requireRevision(before.exam, revision);
    return saveExam(transaction, before, { ...details, questions }, nowMs);
  });
  await keepInBank(uid, saved.exam.generationMethod, questions, questionsOf(originals));
  return authored(saved);
};
