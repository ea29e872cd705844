import type { CourseView } from '@core/api/courses';
import { COURSE, type Course, COURSE_COLORS } from '@core/courses/course';
import { dateAt, daysBetween } from '@core/courses/dates';
import { FORMAT_VERSION } from '@core/format-version';
import { changeMaterial } from '../materials/change-material';
import { courseContentsRef } from '../materials/course-entry';
import { getMaterial, materialsOf } from '../materials/store';
import { editMaterial } from '../materials/update-material';
import { AppError, conflict, invalidInput } from '../platform/errors';
import { db, inTransaction } from '../platform/firebase';
import type { MemberContext, Operation } from '../platform/operation';
import { readAll } from '../platform/read';
import { instant } from '../platform/time';
import { coursesOf, filesOf, getCourse } from './store';

export async function courseView(
  id: string,
  course: Course,
  { uid, nowMs }: MemberContext,
): Promise<CourseView> {
  const { formatVersion, createdAtMs, ...shown } = course;
  const materialIds = (await filesOf(uid, id, nowMs)).map(({ materialId }) => materialId);
  return { ...shown, id, materialIds, createdAt: instant(createdAtMs) };
}

/** A day's slack, since the caller may not have said which time zone they are in. */
function checkExamDate(examDate: string | null | undefined, nowMs: number): void {
  if (!examDate) return;
  const daysAhead = daysBetween(dateAt(nowMs, 'UTC'), examDate);
  if (daysAhead < -1) throw invalidInput('examDate', 'has already passed');
  if (daysAhead > COURSE.maxDaysAhead) throw invalidInput('examDate', 'must be within two years');
}

export const createCourse: Operation<'courses.create'> = async (input, context) => {
  const { uid, nowMs } = context;
  const { id = coursesOf(uid).doc().id, materialIds } = input;
  checkExamDate(input.examDate, nowMs);
  await Promise.all(materialIds.map((each) => getMaterial(uid, each, nowMs)));
  const course = await inTransaction(async (transaction) => {
    const all = await readAll(coursesOf(uid), transaction);
    const others = all.filter((each) => each.id !== id);
    if (others.length >= COURSE.maxPerUser) {
      throw conflict(
        'TOO_MANY_COURSES',
        `You can have ${COURSE.maxPerUser} courses. Delete one first.`,
      );
    }
    const uses = (color: string): number => others.filter((each) => each.color === color).length;
    const [leastUsed = COURSE_COLORS[0]] = COURSE_COLORS.toSorted((a, b) => uses(a) - uses(b));
    // A request that is repeated after a lost reply may have been corrected in between.
    const earlier = all.find((each) => each.id === id);
    if (earlier && earlier.revision > 1) return getCourse(uid, id, transaction);
    const made: Course = {
      formatVersion: FORMAT_VERSION,
      revision: 1,
      name: input.name,
      color: input.color ?? leastUsed,
      examDate: input.examDate ?? null,
      timeZone: input.timeZone ?? 'UTC',
      minutesPerDay: input.minutesPerDay ?? COURSE.minutesPerDay.default,
      createdAtMs: earlier?.createdAtMs ?? nowMs,
    };
    transaction.set(coursesOf(uid).doc(id), made);
    return made;
  });
  for (const materialId of materialIds) await editMaterial(materialId, { courseId: id }, context);
  return courseView(id, course, context);
};

export const updateCourse: Operation<'courses.update'> = async (
  { id, revision, ...change },
  context,
) => {
  const { uid, nowMs } = context;
  const course = await inTransaction(async (transaction) => {
    const before = await getCourse(uid, id, transaction);
    if (revision !== undefined && revision !== before.revision) {
      const message = 'This course was changed from somewhere else after you opened it.';
      throw new AppError(409, 'STALE_REVISION', message, { revision: before.revision });
    }
    if (change.examDate !== before.examDate) checkExamDate(change.examDate, nowMs);
    const after = { ...before, ...change, revision: before.revision + 1 };
    transaction.set(coursesOf(uid).doc(id), after);
    return after;
  });
  return courseView(id, course, context);
};

/** Its files stay, outside any course, and so do their exams, notes and cards. */
export const deleteCourse: Operation<'courses.delete'> = async ({ id }, { uid }) => {
  await getCourse(uid, id);
  const { docs } = await materialsOf(uid).where('courseId', '==', id).select().get();
  for (const file of docs) await changeMaterial(uid, file.id, { courseId: null });
  await db.batch().delete(courseContentsRef(uid, id)).delete(coursesOf(uid).doc(id)).commit();
  return { success: true };
};
