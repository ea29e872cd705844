import { isReleased } from '@core/exams/attempt';
import { getSitting } from '../exams/store';
import { inTransaction } from '../platform/firebase';
import { read } from '../platform/read';
import { markedAnswers } from './exam-answers';
import { replaceNote } from './note-records';
import { notesOf } from './store';

/** Brings the notes made from an attempt's mistakes in line with its key. Safe to repeat. */
export async function followCorrectedKey(uid: string, attemptId: string): Promise<void> {
  const { docs } = await notesOf(uid).where('examId', '==', attemptId).select().get();
  if (docs.length === 0) return;
  const sitting = await getSitting(uid, attemptId);
  if (!isReleased(sitting.attempt)) return;
  const { withCorrectedKeys } = await import('../authoring/notes/corrected-note');
  const answers = markedAnswers(sitting);
  for (const { id } of docs) {
    await inTransaction(async (transaction) => {
      const stored = await read(notesOf(uid).doc(id), transaction);
      if (!stored) return;
      const isEdited = stored.updatedAtMs > stored.createdAtMs;
      const content = withCorrectedKeys(stored.content, answers, isEdited);
      if (content === stored.content) return;
      await replaceNote(transaction, uid, id, stored, {
        ...stored,
        content,
        revision: stored.revision + 1,
      });
    });
  }
}
