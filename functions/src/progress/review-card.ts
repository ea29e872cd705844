import { type Card, PRACTICE, type Rating, sourceOf } from '@core/learning/card';
import { nextSchedule } from '@core/learning/card-schedule';
import { isFullyRight, isSelfRated, rateAnswer } from '@core/learning/rate-answer';
import type { Question } from '@core/questions/question';
import type { Answer } from '@core/questions/type-rules';
import { invalidInput, notFound } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import { openEvidence } from './page-evidence';
import { cardsOf, studyLogRef } from './store';
import { getStudyLog, withReview, withStudy } from './study-log';
import { openTopics } from './topic-marks';

const REMEMBERED_REVIEWS = 5;

export interface Review {
  reviewId?: string;
  /** Gives the answer once the card's question is known. Null is "I don't know". */
  answerTo: (question: Question) => Answer | null;
  rating?: Rating;
  seconds: number;
  reviewedAtMs?: number;
}

interface Verdict {
  rating: Rating;
  right: boolean;
  selfRated: boolean;
}

function verdictOn(card: Card, review: Review): Verdict {
  if (card.kind !== 'question') {
    if (!review.rating) throw invalidInput('rating', 'is needed for a flashcard');
    return { rating: review.rating, right: review.rating !== 'again', selfRated: true };
  }
  const value = review.answerTo(card.question);
  const rating = rateAnswer(card.question, value, review.rating);
  if (!rating) throw invalidInput('rating', 'is needed for a written answer');
  const selfRated = review.rating !== undefined && isSelfRated(card.question, value);
  return { rating, right: isFullyRight(rating), selfRated };
}

/** A review can wait on a device for days, so it must not undo what has happened to the card since. */
function rescheduled(card: Card, rating: Rating, atMs: number): Card {
  if (atMs < (card.memory.lastReviewAtMs ?? 0)) return card;
  const { memory, dueAtMs } = nextSchedule(card.memory, rating, atMs);
  return { ...card, memory, dueAtMs: card.dueAtMs === null ? null : dueAtMs };
}

export function reviewCard(uid: string, id: string, review: Review, nowMs: number): Promise<Card> {
  const { reviewId } = review;
  return inTransaction(async (transaction) => {
    const log = await getStudyLog(uid, transaction);
    const card = (await transaction.get(cardsOf(uid).doc(id))).data();
    if (!card) throw notFound('Card');
    if (reviewId && card.reviewIds.includes(reviewId)) return card;
    const { rating, right, selfRated } = verdictOn(card, review);
    const atMs = Math.min(nowMs, Math.max(review.reviewedAtMs ?? nowMs, card.createdAtMs));
    const source = sourceOf(card);
    const reviseEvidence = await openEvidence(transaction, uid, [source]);

    // A flashcard is no exam question, so only a question's answer counts towards mastery.
    let turnarounds = 0;
    if (card.kind === 'question') {
      const reviseTopics = await openTopics(transaction, uid, card.subject, [card.topic]);
      turnarounds = reviseTopics((marks) => {
        const last = marks.find(({ questionKey, examId }) => questionKey === id && examId === null);
        if (last && last.atMs > atMs) return marks;
        const mark = { questionKey: id, examId: null, right, atMs };
        return [...marks.filter((other) => other !== last), mark];
      });
    }
    if (source) {
      const answer = { page: source.page, cardId: id, attemptId: null, right, selfRated, atMs };
      reviseEvidence((answers) => [...answers, answer]);
    }

    const reviewed: Card = {
      ...rescheduled(card, rating, atMs),
      reviewIds: [...card.reviewIds, ...(reviewId ? [reviewId] : [])].slice(-REMEMBERED_REVIEWS),
    };
    const seconds = Math.round(Math.min(review.seconds, PRACTICE.maxSecondsPerCard));
    transaction.set(cardsOf(uid).doc(id), reviewed);
    transaction.set(
      studyLogRef(uid),
      withStudy(withReview(log, card.subject, seconds, atMs), atMs, { turnarounds }),
    );
    return reviewed;
  });
}
