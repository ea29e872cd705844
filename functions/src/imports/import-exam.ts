import type { ExamDetails } from '@core/exams/exam';
import { EXAM } from '@core/limits';
import { withoutExtension } from '@core/materials/material';
import type { Question } from '@core/questions/question';
import { keepInBank } from '../bank/own-questions';
import { createExam } from '../exams/new-exam';
import { examsOf } from '../exams/store';
import { savePicture } from '../pictures/store';
import { AppError, invalidInput } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import type { Operation } from '../platform/operation';
import { type OpenedPaper, openPaper, partCount, questionsOfPart, toQuestion } from './open-paper';

interface Settings {
  uid: string;
  timeLimitMinutes: number;
  confirmedKeys: number[];
  nowMs: number;
}

async function openQuestions(uid: string, materialId: string, nowMs: number): Promise<OpenedPaper> {
  const paper = await openPaper(uid, materialId, nowMs);
  if (paper.questions.length > 0) return paper;
  const [first] = paper.leftOut;
  const example = first ? ` For instance, ${first.place} ${first.reason}.` : '';
  throw new AppError(
    422,
    'CONTENT_ANALYSIS_FAILED',
    `No questions could be read from this file.${example}`,
  );
}

/** A question whose picture proves to be damaged is left out, and its place is given. */
async function withPictures(
  paper: OpenedPaper,
  part: number,
  { uid, confirmedKeys }: Settings,
): Promise<{ questions: Question[]; damaged: string[] }> {
  const questions: Question[] = [];
  const damaged: string[] = [];
  for (const read of questionsOfPart(paper, part)) {
    const question = toQuestion(read, paper, confirmedKeys.includes(read.number));
    const { picture } = read;
    try {
      const image = picture && {
        id: await savePicture(uid, Buffer.from(picture.base64, 'base64')),
        alt: picture.alt,
      };
      questions.push({ ...question, image: image ?? null });
    } catch (error) {
      if (!(error instanceof AppError && error.code === 'INVALID_PICTURE')) throw error;
      damaged.push(read.place);
    }
  }
  return { questions, damaged };
}

function noticeFor(paper: OpenedPaper, part: number, damaged: string[]): string | null {
  const { leftOut, questions } = paper;
  const numbers = questionsOfPart(paper, part).map(({ number }) => number);
  const sentences = [
    partCount(paper) > 1 &&
      `These are questions ${numbers[0]} to ${numbers.at(-1)} of the file's ${questions.length}.`,
    leftOut.length > 0 &&
      `${leftOut.length} of the file's items could not be used. Import Questions lists them.`,
    damaged.length > 0 && `Left out for a damaged picture: ${damaged.join('; ')}.`,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}

function detailsFor(
  paper: OpenedPaper,
  part: number,
  timeLimitMinutes: number,
  notice: string | null,
): ExamDetails {
  const { material } = paper;
  const suffix = partCount(paper) > 1 ? ` (${part} of ${partCount(paper)})` : '';
  return {
    title:
      withoutExtension(material.fileName).slice(0, EXAM.maxTitleLength - suffix.length) + suffix,
    subject: material.subject,
    difficulty: 'medium',
    generationMethod: 'sample-questions',
    focusAreas: null,
    tutorNotes: null,
    materialIds: [material.id],
    courseId: material.courseId ?? null,
    pageUnit: material.pageUnit,
    engine: 'built-in',
    notice,
    timeLimitMinutes,
  };
}

/** An exam that has the id already is the answer to a repeated request, and is left as it is. */
async function importPart(
  paper: OpenedPaper,
  part: number,
  id: string,
  settings: Settings,
): Promise<string> {
  const { uid, timeLimitMinutes, nowMs } = settings;
  const { questions, damaged } = await withPictures(paper, part, settings);
  const details = detailsFor(paper, part, timeLimitMinutes, noticeFor(paper, part, damaged));
  await inTransaction(async (transaction) => {
    const { exists } = await transaction.get(examsOf(uid).doc(id));
    if (!exists) createExam(transaction, { uid, id, details, questions }, nowMs);
  });
  await keepInBank(uid, details.generationMethod, questions);
  return id;
}

/** Makes an exam of a file's first questions. No model writes here, so it costs none of the allowance. */
export async function importExam(
  uid: string,
  { materialId, timeLimitMinutes }: { materialId: string; timeLimitMinutes: number },
  nowMs: number,
): Promise<string> {
  const paper = await openQuestions(uid, materialId, nowMs);
  return importPart(paper, 1, examsOf(uid).doc().id, {
    uid,
    timeLimitMinutes,
    confirmedKeys: [],
    nowMs,
  });
}

export const createImport: Operation<'imports.create'> = async (input, { uid, nowMs }) => {
  const { id = examsOf(uid).doc().id, materialId, part, timeLimitMinutes, confirmedKeys } = input;
  const paper = await openQuestions(uid, materialId, nowMs);
  const count = partCount(paper);
  if (part !== undefined && part > count) throw invalidInput('part', `must be at most ${count}`);
  const parts =
    part === undefined ? Array.from({ length: count }, (_, index) => index + 1) : [part];
  const ids: string[] = [];
  for (const each of parts) {
    // An id has at most 128 characters, so room is made for the part's number.
    const ownId = each === 1 ? id : `${id.slice(0, 120)}-${each}`;
    ids.push(await importPart(paper, each, ownId, { uid, timeLimitMinutes, confirmedKeys, nowMs }));
  }
  return { ids };
};
