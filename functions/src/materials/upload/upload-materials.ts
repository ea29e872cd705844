import { uploadMetadataSchema } from '@core/api/materials';
import { MEGABYTE, UPLOAD } from '@core/limits';
import { uploadPath } from '@core/paths';
import { AppError, validated } from '../../platform/errors';
import { bucket, inTransaction } from '../../platform/firebase';
import type { Operation } from '../../platform/operation';
import { deleteMaterialRecord } from '../change-material';
import { requireCourse, showInCourse } from '../course-entry';
import { materialView } from '../material-view';
import { newMaterial } from '../new-material';
import { requireRoom } from './quota';
import { deleteFiles, materialsOf } from '../store';

function refuseLargeFiles(files: { name: string; size: number }[]): void {
  const large = files
    .filter(({ size }) => size > UPLOAD.maxBytes)
    .map(({ name, size }) => `${name} (${(size / MEGABYTE).toFixed(1)} MB)`);
  if (large.length === 0) return;
  throw new AppError(
    413,
    'FILE_TOO_LARGE',
    `Please upload files ${UPLOAD.maxBytes / MEGABYTE}MB or smaller. Large files: ${large.join(', ')}`,
  );
}

/** Puts the files where the web client would, so that the same trigger reads them. */
export const uploadMaterials: Operation<'materials.upload'> = async (input, { uid, nowMs }) => {
  const files = input.files as File[];
  const uploads = files.map((file) => {
    const metadata = validated(uploadMetadataSchema, { ...input, fileName: file.name });
    return {
      file,
      metadata,
      ref: materialsOf(uid).doc(),
      material: newMaterial(metadata, file.size, nowMs),
    };
  });
  refuseLargeFiles(files);
  if (input.courseId) await requireCourse(uid, input.courseId);
  await requireRoom(
    uid,
    files.reduce((bytes, { size }) => bytes + size, 0),
  );
  try {
    for (const { file, metadata, ref, material } of uploads) {
      await inTransaction(async (transaction) => {
        transaction.create(ref, material);
        showInCourse(transaction, { ...material, uid, id: ref.id });
      });
      await bucket()
        .file(uploadPath(uid, ref.id))
        .save(Buffer.from(await file.arrayBuffer()), {
          resumable: false,
          metadata: { contentType: 'application/octet-stream', metadata: { ...metadata } },
        });
    }
  } catch (error) {
    await Promise.allSettled(
      uploads.flatMap(({ ref }) => [deleteMaterialRecord(uid, ref.id), deleteFiles(uid, ref.id)]),
    );
    throw error;
  }
  return uploads.map(({ ref, material }) => materialView(ref.id, material));
};
