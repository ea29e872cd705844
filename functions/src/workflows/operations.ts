import type { Contracts, OperationName } from '@core/api/operations';
import { byIdSchema } from '@core/api/contract';
import { isHallAttemptId } from '@core/halls/hall';
import { lateQuestionIds } from '../exams/answering';
import { flagQuestion, markOwnAnswer, reviewOf } from '../exams/review';
import { attemptsOf } from '../exams/store';
import type { FirstRead, OperationsFor } from '../platform/operation';
import { saveAttempt, settledSitting, submitAttempt, withLearningSynced } from './attempts';
import { deleteAccount } from './delete-account';
import { deleteMaterial } from './delete-material';

/** A whole hall submits at its deadline, and most of a submit's cost is its round trips. */
export const firstReads: Partial<Record<OperationName, FirstRead>> = {
  'attempts.submit': (uid, input) => {
    const id = byIdSchema.safeParse(input).data?.id;
    return id && isHallAttemptId(id) ? attemptsOf(uid).doc(id) : undefined;
  },
};

export const workflowOperations = {
  'attempts.save': async ({ id, ...sent }, context) => {
    const saved = await saveAttempt(id, context, () => sent);
    const { answers } = saved.attempt;
    return { answers, lateQuestionIds: lateQuestionIds(saved, sent, context.nowMs) };
  },
  'attempts.submit': async ({ id, ...sent }, context) => {
    const closed = await submitAttempt(id, context, () => sent);
    return { ...reviewOf(closed), lateQuestionIds: lateQuestionIds(closed, sent, context.nowMs) };
  },
  'attempts.review': async ({ id }, context) => reviewOf(await settledSitting(id, context)),
  'attempts.flag': async ({ flagged, reason, ...place }, { uid }) =>
    reviewOf(
      await withLearningSynced(await flagQuestion({ uid, ...place }, flagged ? reason : null)),
    ),
  'attempts.mark': async ({ fraction, ...place }, { uid }) =>
    reviewOf(await withLearningSynced(await markOwnAnswer({ uid, ...place }, fraction))),
  'accounts.delete': deleteAccount,
  'materials.delete': deleteMaterial,
} satisfies Partial<OperationsFor<Contracts>>;
