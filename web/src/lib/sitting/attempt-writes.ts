import {
  doc,
  type DocumentReference,
  FieldPath,
  getDoc,
  getDocFromCache,
  updateDoc,
} from 'firebase/firestore';
import type { AnswerSheet } from '@core/attempt';
import { attemptsPath } from '@core/paths';
import { deviceStorage } from '../device-storage';
import { firestore } from '../firebase/firestore';

export interface AttemptAddress {
  uid: string;
  attemptId: string;
}

const attemptRef = ({ uid, attemptId }: AttemptAddress): DocumentReference =>
  doc(firestore, attemptsPath(uid), attemptId);
const unqueuedKey = (attemptId: string): string => `unqueued:${attemptId}`;

/** Answers that were chosen so shortly before a reload that the SDK had not yet stored them. */
export function unqueuedAnswers(attemptId: string): AnswerSheet {
  return deviceStorage.read<AnswerSheet>(unqueuedKey(attemptId)) ?? {};
}

function markQueued(attemptId: string, questionId: string, option: number): void {
  const { [questionId]: latest, ...rest } = unqueuedAnswers(attemptId);
  if (latest !== option) return;
  if (Object.keys(rest).length > 0) deviceStorage.write(unqueuedKey(attemptId), rest);
  else deviceStorage.remove(unqueuedKey(attemptId));
}

/** Writes one answer alone, so that tabs never overwrite each other's. Resolves once the server has it. */
export function writeAnswer(
  address: AttemptAddress,
  questionId: string,
  option: number,
  timeElapsedSeconds?: number,
): Promise<void> {
  const { attemptId } = address;
  const ref = attemptRef(address);
  deviceStorage.write(unqueuedKey(attemptId), {
    ...unqueuedAnswers(attemptId),
    [questionId]: option,
  });
  const time = timeElapsedSeconds === undefined ? [] : ['timeElapsedSeconds', timeElapsedSeconds];
  const saved = updateDoc(ref, new FieldPath('answers', questionId), option, ...time);
  // The SDK works in order, so this read returns only once the write is in its lasting queue.
  getDocFromCache(ref).then(
    () => markQueued(attemptId, questionId, option),
    (error: unknown) => console.warn('An answer may not have been queued:', error),
  );
  return saved;
}

export function writeTime(address: AttemptAddress, timeElapsedSeconds: number): Promise<void> {
  return updateDoc(attemptRef(address), { timeElapsedSeconds });
}

/** A submission can overtake a queued answer: the write is then refused, but the answer counts. */
export async function serverHasAnswer(
  address: AttemptAddress,
  questionId: string,
  option: number,
): Promise<boolean> {
  const record = await getDoc(attemptRef(address)).catch(() => null);
  return record?.get(new FieldPath('answers', questionId)) === option;
}
