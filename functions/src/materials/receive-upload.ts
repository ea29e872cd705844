import { uploadMetadataSchema } from '@core/api/materials';
import { DEFAULT_SUBJECT } from '@core/subjects';
import type { UploadMetadata } from '@core/material';
import { explain } from '../platform/errors';
import { bucket, created, updated } from '../platform/firebase';
import { userRef } from '../platform/members';
import { newMaterial, readDeadlineMs } from './new-material';
import { requireRoom } from './quota';
import { readMaterial } from './read-material';
import { deleteFiles, materialsOf } from './store';

interface StoredObject {
  name: string;
  size: number | string;
  metadata?: Record<string, string>;
}

const UPLOAD_PATH = /^users\/([^/]+)\/uploads\/((?!__)[\w-]{1,128})$/;

/** The rules cannot check metadata, and a bad label is no reason to lose the file. */
function labelsOf(object: StoredObject): UploadMetadata {
  return (
    uploadMetadataSchema.safeParse(object.metadata).data ?? {
      fileName:
        uploadMetadataSchema.shape.fileName.safeParse(object.metadata?.fileName).data ?? 'Untitled',
      subject: DEFAULT_SUBJECT,
      category: 'course-material',
    }
  );
}

/** Storage may deliver an event twice or late, so every step here can be repeated. */
export async function receiveUpload(object: StoredObject, nowMs: number): Promise<void> {
  const [, uid, id] = UPLOAD_PATH.exec(object.name) ?? [];
  if (!uid || !id) return;
  const [[fileExists], owner] = await Promise.all([
    bucket().file(object.name).exists(),
    userRef(uid).get(),
  ]);
  if (!fileExists) return;
  if (!owner.exists) return deleteFiles(uid, id);

  const ref = materialsOf(uid).doc(id);
  if (!(await created(ref.create(newMaterial(labelsOf(object), Number(object.size), nowMs))))) {
    const status = (await ref.get()).data()?.status;
    if (status === 'ready') return;
    if (status !== 'reading') return deleteFiles(uid, id);
    await updated(ref.update({ readDeadlineMs: readDeadlineMs(nowMs) }));
  }

  try {
    // The new record is already counted, so uploads that arrive together cannot all fit one gap.
    await requireRoom(uid, 0);
    const stillWanted = await updated(ref.update(await readMaterial(uid, id)));
    if (!stillWanted) await deleteFiles(uid, id);
  } catch (error) {
    const { message } = explain(
      'readMaterial',
      error,
      'This file could not be read. Save it again, as a PDF if you can, and upload it once more.',
    );
    await deleteFiles(uid, id);
    await updated(ref.update({ status: 'failed', error: message, progress: null }));
  }
}
