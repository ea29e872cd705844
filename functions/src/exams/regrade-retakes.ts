import { inTransaction } from '../platform/firebase';
import { readAll } from '../platform/read';
import { resultOf } from './result-of';
import { attemptsOf, getSitting } from './store';

/**
 * A retake of a hall's exam sits the hall's own paper, so the host's corrections hold for it too.
 * Gives the ids of the attempts that it regraded.
 */
export async function regradeRetakes(uid: string, paperId: string): Promise<string[]> {
  const attempts = await readAll(attemptsOf(uid).where('paperId', '==', paperId));
  const ids = attempts.filter(({ hall, result }) => !hall && result).map(({ id }) => id);
  for (const id of ids) {
    await inTransaction(async (transaction) => {
      const result = resultOf(await getSitting(uid, id, transaction));
      transaction.update(attemptsOf(uid).doc(id), { result, learningStale: true });
    });
  }
  return ids;
}
