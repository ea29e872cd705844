import { db } from '../platform/firebase';
import { readAll } from '../platform/read';
import { syncLearning } from '../progress/sync-learning';
import { resultOf } from './result-of';
import { attemptsOf, getSitting } from './store';

/** A retake of a hall's exam sits the hall's own paper, so the host's corrections hold for it too. */
export async function regradeRetakes(uid: string, paperId: string): Promise<void> {
  const attempts = await readAll(attemptsOf(uid).where('paperId', '==', paperId));
  for (const { id } of attempts.filter(({ hall, result }) => !hall && result)) {
    await db.runTransaction(async (transaction) => {
      const sitting = await getSitting(uid, id, transaction);
      const result = resultOf(sitting, sitting.attempt.result?.timeTakenSeconds ?? 0);
      transaction.update(attemptsOf(uid).doc(id), { result, learningStale: true });
    });
    await syncLearning(uid, id);
  }
}
