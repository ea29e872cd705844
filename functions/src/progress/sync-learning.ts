import type { Transaction } from 'firebase-admin/firestore';
import { type Attempt, isReleased } from '@core/exams/attempt';
import { type Measures, PERFECT_EXAM_MIN_QUESTIONS } from '@core/learning/achievements';
import type { Card, CardContent } from '@core/learning/card';
import type { Mark } from '@core/learning/mastery';
import { MINUTE_MS } from '@core/limits';
import { keyInWords } from '@core/questions/answers';
import type { Question } from '@core/questions/question';
import { attemptsOf, papers, type Sitting } from '../exams/store';
import { groupOf, inTransaction, ownerOf } from '../platform/firebase';
import { logFailure } from '../platform/log';
import { attemptAnswers, isGraded, pageAnswersOn } from './attempt-answers';
import { openCards, withOrigin, withoutOrigin } from './card-origins';
import { openEvidence } from './page-evidence';
import { studyLogRef } from './store';
import { getStudyLog, withStudy } from './study-log';
import { openTopics } from './topic-marks';

/** A sweep that meets more, or runs out of time, leaves the rest to the next. */
const SWEEP_SIZE = 300;
const SWEEP_TIME_MS = MINUTE_MS;

function cardContent(question: Question, { subject }: Attempt): CardContent {
  const materialId = question.source?.materialId ?? null;
  return { kind: 'question', subject, topic: question.topic, materialId, question };
}

/** Whether a hall's host has corrected the key that the card holds, or has undone a correction. */
function hasOldKey(card: Card | undefined, question: Question): boolean {
  return (
    card?.kind === 'question' &&
    Boolean(question.beforeCorrection ?? card.question.beforeCorrection) &&
    keyInWords(card.question) !== keyInWords(question)
  );
}

function examMeasures({ result, hall }: Attempt, exams: number): Measures {
  const isPerfect =
    result !== null &&
    result.correctAnswers === result.totalQuestions &&
    result.totalQuestions >= PERFECT_EXAM_MIN_QUESTIONS;
  return { exams, perfectExams: Number(isPerfect), halls: Number(hall !== null) };
}

/** Null when the attempt is gone, or its answers may not be shown yet. */
async function releasedSitting(
  transaction: Transaction,
  uid: string,
  id: string,
): Promise<Sitting | null> {
  const ref = attemptsOf(uid).doc(id);
  const attempt = (await transaction.get(ref)).data();
  if (!attempt) return null;
  const paper = (await papers.doc(attempt.paperId).get()).data();
  if (paper && isReleased(attempt)) return { uid, id, attempt, paper };
  transaction.update(ref, { learningStale: false });
  return null;
}

/**
 * Replaces whatever the attempt had added to marks, cards and page evidence with what it adds now,
 * or with nothing if it no longer `counts`. Gives the number of weak areas that it turned around.
 */
async function applySitting(
  transaction: Transaction,
  sitting: Sitting,
  counts: boolean,
): Promise<number> {
  const { uid, id, attempt } = sitting;
  const answers = attemptAnswers(sitting);
  const questions = [...answers.values()].map(({ question }) => question);
  const [reviseCards, reviseTopics, reviseEvidence] = await Promise.all([
    openCards(transaction, uid, answers),
    openTopics(transaction, uid, attempt.subject, [
      ...new Set(questions.map(({ topic }) => topic)),
    ]),
    openEvidence(
      transaction,
      uid,
      questions.map(({ source }) => source),
    ),
  ]);

  const rekeyedCardIds = new Set<string>();
  const deletedCardIds = reviseCards((card, { cardId, question, outcome, atMs }, index) => {
    if (counts && outcome === 'untrusted') return undefined;
    if (!counts || outcome !== 'missed') return withoutOrigin(card, id);
    if (hasOldKey(card, question)) rekeyedCardIds.add(cardId);
    return withOrigin(card, cardContent(question, attempt), id, atMs - index);
  });

  function stillCounts(cardId: string, attemptId: string | null): boolean {
    // A question that was flagged or voided says nothing about the student, in any sitting of it.
    if (counts && answers.get(cardId)?.outcome === 'untrusted') return false;
    if (attemptId !== null) return attemptId !== id;
    // Answers in practice go with their card, and with the key that they were graded against.
    return !deletedCardIds.has(cardId) && !rekeyedCardIds.has(cardId);
  }
  const graded = counts ? [...answers.values()].filter(isGraded) : [];
  const marksOn = (topic: string): Mark[] =>
    graded
      .filter(({ question }) => question.topic === topic)
      .map(({ cardId, outcome, atMs }) => ({
        questionKey: cardId,
        examId: id,
        right: outcome === 'right',
        atMs,
      }));

  transaction.update(attemptsOf(uid).doc(id), { learningStale: false });
  reviseEvidence((earlier, materialId) => [
    ...earlier.filter(({ cardId, attemptId }) => stillCounts(cardId, attemptId)),
    ...pageAnswersOn(materialId, id, graded),
  ]);
  return reviseTopics((marks, topic) => [
    ...marks.filter(({ questionKey, examId }) => stillCounts(questionKey, examId)),
    ...marksOn(topic),
  ]);
}

/**
 * Brings progress and review cards in line with an attempt's result. Safe to repeat. It never
 * rejects: after a failure the attempt stays `learningStale`, and the sweep tries again.
 */
export async function syncLearning(uid: string, attemptId: string): Promise<void> {
  try {
    const finished = await attemptsOf(uid).where('status', '==', 'completed').count().get();
    await inTransaction(async (transaction) => {
      // Every writer takes the log first, so that one user's writers queue and never deadlock.
      const log = await getStudyLog(uid, transaction);
      const sitting = await releasedSitting(transaction, uid, attemptId);
      if (!sitting) return;
      const { attempt } = sitting;
      const turnarounds = await applySitting(transaction, sitting, true);
      const measures = { ...examMeasures(attempt, finished.data().count), turnarounds };
      const atMs = attempt.completedAtMs ?? attempt.createdAtMs;
      transaction.set(studyLogRef(uid), withStudy(log, atMs, measures));
    });
  } catch (error) {
    logFailure('syncLearning', error);
  }
}

/** Takes an attempt that is about to be deleted out of mastery, cards and page evidence. */
export async function forgetLearning(uid: string, attemptId: string): Promise<void> {
  await inTransaction(async (transaction) => {
    await getStudyLog(uid, transaction);
    const sitting = await releasedSitting(transaction, uid, attemptId);
    if (sitting) await applySitting(transaction, sitting, false);
  });
}

/** Catches up on results whose function died, or failed, before progress reflected them. */
export async function sweepLearning(): Promise<void> {
  const stopAtMs = Date.now() + SWEEP_TIME_MS;
  const { docs } = await groupOf<Attempt>('attempts')
    .where('learningStale', '==', true)
    .limit(SWEEP_SIZE)
    .select()
    .get();
  for (const { ref } of docs) {
    if (Date.now() > stopAtMs) return;
    await syncLearning(ownerOf(ref), ref.id);
  }
}
