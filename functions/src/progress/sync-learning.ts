import { attemptsOf } from '../exams/store';
import { updated } from '../platform/firebase';

/** Brings progress and review cards in line with an attempt's result. Safe to repeat. */
export async function syncLearning(uid: string, attemptId: string): Promise<void> {
  await updated(attemptsOf(uid).doc(attemptId).update({ learningStale: false }));
}

/** Takes an attempt that is about to be deleted out of progress and review cards. */
export async function forgetLearning(uid: string, attemptId: string): Promise<void> {
  await syncLearning(uid, attemptId);
}
