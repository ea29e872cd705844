import { inTransaction } from '../platform/firebase';
import { read, readAll } from '../platform/read';
import { deleteAttempt } from './new-attempt';
import { attemptsOf, examsOf, getAuthoredExam, papers } from './store';

/**
 * Takes an exam out of its owner's library, with any attempt that is still open. Results stay, each
 * with the paper that it sat, and so does a hall's own copy.
 */
export async function deleteExam(uid: string, id: string): Promise<void> {
  await inTransaction(async (transaction) => {
    const { exam } = await getAuthoredExam(uid, id, transaction);
    const attempts = await readAll(attemptsOf(uid).where('examId', '==', id), transaction);
    const finished = attempts.filter(({ status }) => status === 'completed');
    const paperIds = new Set([exam, ...attempts].map(({ paperId }) => paperId));
    for (const attempt of attempts) {
      if (!finished.includes(attempt)) deleteAttempt(transaction, uid, attempt.id);
    }
    for (const attempt of finished) {
      transaction.update(attemptsOf(uid).doc(attempt.id), { examId: null });
      paperIds.delete(attempt.paperId);
    }
    for (const paperId of paperIds) transaction.delete(papers.doc(paperId));
    transaction.delete(examsOf(uid).doc(id));
  });
}

/** The exams and attempts that hold nothing but what was made from one file. */
export async function madeFromAlone(
  uid: string,
  materialId: string,
): Promise<Record<'exams' | 'attempts', { id: string; paperId: string }[]>> {
  const [exams, attempts] = await Promise.all([
    readAll(examsOf(uid).where('materialIds', '==', [materialId])),
    readAll(attemptsOf(uid).where('materialIds', '==', [materialId])),
  ]);
  const withOwnWork = new Set<string>();
  for (const paperId of new Set([...exams, ...attempts].map((each) => each.paperId))) {
    const paper = await read(papers.doc(paperId));
    if (paper?.questions.some(({ engine }) => engine === null)) withOwnWork.add(paperId);
  }
  const goes = ({ paperId }: { paperId: string }): boolean => !withOwnWork.has(paperId);
  const goneIds = exams.filter(goes).map(({ id }) => id);
  return {
    exams: exams.filter(goes),
    // An exam that stays keeps all of its results, also those from before it was edited.
    attempts: attempts.filter((each) => (each.examId ? goneIds.includes(each.examId) : goes(each))),
  };
}
