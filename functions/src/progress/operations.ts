import type { progressContracts } from '@core/api/progress';
import type { OperationsFor } from '../platform/operation';
import { getProgress } from './get-progress';
import { countDue, listCards, practiceRound, retireCard } from './practice';
import { reviewCard } from './review-card';
import { examSubjects } from './subject-progress';

export const progressOperations: OperationsFor<typeof progressContracts> = {
  'progress.get': getProgress,
  'progress.subjects': (_input, { uid }) => examSubjects(uid),
  'practice.due': (_input, { uid, nowMs }) => countDue(uid, nowMs),
  'practice.round': practiceRound,
  'practice.cards': listCards,
  'practice.review': reviewCard,
  'practice.retire': retireCard,
};
