import type { ValidInput } from '@core/api/operations';
import { mainEngine } from '@core/exams/exam';
import { fromPlain } from '@core/questions/plain';
import type { Question, Source } from '@core/questions/question';
import { rulesOf } from '@core/questions/question-types';
import { keepInBank } from '../../bank/own-questions';
import { checkedQuestions } from '../../exams/check-questions';
import { requireAuthor } from '../../exams/key-access';
import { deleteAttempt } from '../../exams/new-attempt';
import { createExam } from '../../exams/new-exam';
import { satQuestions } from '../../exams/sat-questions';
import { followEdit, requireRevision, saveExam } from '../../exams/save-exam';
import { examsOf, getAuthoredExam, getSitting, type OwnExam } from '../../exams/store';
import { invalidInput } from '../../platform/errors';
import { inTransaction } from '../../platform/firebase';
import type { Operation } from '../../platform/operation';
import { getSimulation } from './find';
import { listedWithKey, type Simulation } from './view';

type Edited = ValidInput<'exams.edit'>['questions'][number];

/** The exam that an edit changes. A closed attempt keeps its paper, so editing it makes a copy. */
async function examBehind({ uid, id, attempt }: Simulation): Promise<OwnExam | null> {
  return attempt.status === 'open' && attempt.examId === id ? getAuthoredExam(uid, id) : null;
}

export const getPaper: Operation<'exams.paper'> = async ({ id }, context) => {
  const simulation = await getSimulation(id, context);
  requireAuthor(simulation);
  const own = await examBehind(simulation);
  const { title, materialIds, pageUnit } = own?.exam ?? simulation.attempt;
  const questions = (own?.paper.questions ?? satQuestions(simulation)).map(listedWithKey);
  const revision = own?.exam.revision ?? 1;
  return { title, revision, materialId: materialIds[0] ?? null, pageUnit, questions };
};

function sourceOf({ source }: Edited, { attempt, paper }: Simulation): Source | null {
  if (!source) return null;
  const { page, quote } = source;
  const known = paper.questions.find(
    (each) => each.source?.page === page && each.source.quote === quote,
  );
  const materialId = source.materialId ?? attempt.materialIds[0] ?? null;
  return known?.source ?? { page, quote, materialId, fileName: null, unit: attempt.pageUnit };
}

/** A question that names its id keeps it, and each option whose text is unchanged keeps its own. */
function questionsFrom(edited: Edited[], simulation: Simulation, before: Question[]): Question[] {
  const unclaimed = new Map(before.map((question) => [question.id, question]));
  return edited.map((plain, index) => {
    const known = unclaimed.get(plain.id ?? '');
    unclaimed.delete(plain.id ?? '');
    const question = fromPlain(plain, known?.content);
    if (!question) {
      const form = rulesOf(plain.type).plainForm;
      throw invalidInput(`questions.${index}.correctAnswer`, `must be ${form}`);
    }
    const id = known?.type === question.type ? known.id : question.id;
    return { ...question, id, image: plain.image, source: sourceOf(plain, simulation) };
  });
}

export const editPaper: Operation<'exams.edit'> = async (input, context) => {
  const { uid, nowMs } = context;
  const simulation = await getSimulation(input.id, context);
  requireAuthor(simulation);
  const own = await examBehind(simulation);
  const known = (own ?? simulation).paper.questions;
  const sent = questionsFrom(input.questions, simulation, known);
  const questions = await checkedQuestions(uid, sent, known);
  const title = input.title ?? (own?.exam ?? simulation.attempt).title;
  const { id } = await inTransaction(async (transaction) => {
    if (own) {
      const before = await getAuthoredExam(uid, own.id, transaction);
      requireRevision(before.exam, input.revision);
      return saveExam(transaction, before, { title, questions }, nowMs);
    }
    const details = { ...simulation.attempt, title, engine: mainEngine(questions), notice: null };
    if (simulation.attempt.status !== 'open') {
      return createExam(transaction, { uid, details, questions }, nowMs);
    }
    // An open retake becomes an exam of its own, and keeps its id and its answers.
    const { attempt } = await getSitting(uid, input.id, transaction);
    const made = createExam(transaction, { uid, id: input.id, details, questions }, nowMs);
    const moved = { ...attempt, examId: made.id, retake: null };
    if (followEdit(transaction, made, made.id, moved)) {
      transaction.update(examsOf(uid).doc(made.id), { hasAttempt: true });
    } else {
      deleteAttempt(transaction, uid, made.id);
    }
    return made;
  });
  await keepInBank(uid, simulation.attempt.generationMethod, questions, known);
  return { id };
};
