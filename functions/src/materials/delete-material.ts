import { deleteExamsOfMaterial } from '../exams/delete-exams';
import type { Operation } from '../platform/operation';
import { deleteFiles, getMaterial, materialsOf } from './store';

/** The record goes last, so that a deletion that was cut short can be asked for again. */
export const deleteMaterial: Operation<'materials.delete'> = async ({ id }, { uid, nowMs }) => {
  await getMaterial(uid, id, nowMs);
  await deleteExamsOfMaterial(uid, id);
  await deleteFiles(uid, id);
  await materialsOf(uid).doc(id).delete();
  return { success: true };
};
