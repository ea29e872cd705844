import { db } from '../platform/firebase';
import { forgetLearning } from '../progress/sync-learning';
import { askedFactsRef, attemptsOf, papers, shownQuestionsRef } from './store';

/** A hall has its own copy of the paper, so other people's results are not touched. */
export async function deleteExamsOfMaterial(uid: string, materialId: string): Promise<void> {
  const attempts = await attemptsOf(uid).where('materialId', '==', materialId).get();
  for (const attempt of attempts.docs) {
    if (attempt.data().status === 'completed') await forgetLearning(uid, attempt.id);
    await db.batch().delete(shownQuestionsRef(uid, attempt.id)).delete(attempt.ref).commit();
  }
  const written = await papers
    .where('authorId', '==', uid)
    .where('materialId', '==', materialId)
    .select()
    .get();
  await Promise.all([
    ...written.docs.map(({ ref }) => ref.delete()),
    askedFactsRef(uid, materialId).delete(),
  ]);
}
