import { type PageEvidence, pageEvidencePath } from '@core/learning/page-evidence';
import type { Material } from '@core/materials/material';
import { documentOf, inTransaction } from '../platform/firebase';
import { read } from '../platform/read';
import { removeFromCourse, requireCourse, showAnswersInCourse, showInCourse } from './course-entry';
import { materialsOf } from './store';

/** A null course takes the file out of its course. */
export type MaterialChange = Partial<Omit<Material, 'courseId'>> & { courseId?: string | null };

/** Changes a file's record, and its course's copy with it. False when the file has been deleted. */
export function changeMaterial(uid: string, id: string, change: MaterialChange): Promise<boolean> {
  return inTransaction(async (transaction) => {
    const ref = materialsOf(uid).doc(id);
    const before = await read(ref, transaction);
    if (!before) return false;
    const { courseId, ...fields } = { ...before, ...change };
    const after: Material = { ...fields, ...(courseId && { courseId }) };
    if (change.courseId) await requireCourse(uid, change.courseId, transaction);
    const evidence = await read(documentOf<PageEvidence>(pageEvidencePath(uid, id)), transaction);

    transaction.set(ref, after);
    if (before.courseId !== after.courseId) removeFromCourse(transaction, { ...before, uid, id });
    showInCourse(transaction, { ...after, uid, id });
    showAnswersInCourse(transaction, { ...after, uid, id }, evidence?.answers ?? []);
    return true;
  });
}

export async function deleteMaterialRecord(uid: string, id: string): Promise<void> {
  await inTransaction(async (transaction) => {
    const ref = materialsOf(uid).doc(id);
    const material = await read(ref, transaction);
    if (material) removeFromCourse(transaction, { ...material, uid, id });
    transaction.delete(ref);
  });
}
