import { CLASS, type Share } from '@core/classes/class';
import { getCourse } from '../../courses/store';
import { classes, getTaughtClass, requireNotArchived } from '../../halls/classes/store';
import { conflict, invalidInput } from '../../platform/errors';
import { inTransaction } from '../../platform/firebase';
import type { Operation } from '../../platform/operation';
import { courseFiles, practiceQuestions } from './shared-course';

/** Replaces whatever was shared of this course. */
export const shareCourse: Operation<'classes.share'> = async ({ id, ...choice }, { uid }) => {
  await getTaughtClass(id, uid);
  await getCourse(uid, choice.courseId);
  const share: Share = {
    ...choice,
    teacherId: uid,
    practiceExamIds: choice.practice ? choice.practiceExamIds : [],
  };
  const files = await courseFiles(share);
  if (!share.fileIds.every((fileId) => files.some((file) => file.id === fileId))) {
    throw invalidInput('fileIds', 'must be files of this course that have been read');
  }
  if (share.fileIds.length === 0 && !share.practice)
    throw invalidInput('fileIds', 'must name a file, unless `practice` is set');
  await inTransaction(async (transaction) => {
    const stored = await getTaughtClass(id, uid, transaction);
    requireNotArchived(stored);
    const others = stored.shares.filter(({ courseId }) => courseId !== share.courseId);
    if (others.length >= CLASS.maxShares) {
      throw conflict(
        'TOO_MANY_SHARES',
        `A class can be given ${CLASS.maxShares} courses. Stop sharing one first.`,
      );
    }
    transaction.update(classes.doc(id), { shares: [...others, share] });
  });
  return { practiceCount: (await practiceQuestions(share)).length };
};

export const unshareCourse: Operation<'classes.unshare'> = ({ id, courseId }, { uid }) =>
  inTransaction(async (transaction) => {
    const { shares } = await getTaughtClass(id, uid, transaction);
    transaction.update(classes.doc(id), {
      shares: shares.filter((share) => share.courseId !== courseId),
    });
    return { success: true } as const;
  });
