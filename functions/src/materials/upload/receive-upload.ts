import type { DocumentReference } from 'firebase-admin/firestore';
import { uploadMetadataSchema } from '@core/api/materials';
import { DEFAULT_SUBJECT } from '@core/subjects';
import type { Material, UploadMetadata } from '@core/materials/material';
import { uploadPath } from '@core/paths';
import { explain } from '../../platform/errors';
import { bucket, inTransaction, ownerOf } from '../../platform/firebase';
import { userRef } from '../../platform/members';
import { read } from '../../platform/read';
import { showInCourse } from '../course-entry';
import { newMaterial, readDeadlineMs } from '../new-material';
import { requireRoom } from './quota';
import { readMaterial, rereadMaterial } from '../reading/read-material';
import { takeRequest } from '../reading/read-requests';
import { deleteFiles, materialsOf } from '../store';

interface StoredObject {
  name: string;
  size: number | string;
  metadata?: Record<string, string>;
}

/** A file that kills its function would otherwise be read, and paid for, at every redelivery. */
const MAX_READ_TRIES = 3;

const OBJECT_PATH = /^users\/([^/]+)\/(uploads|read-requests)\/((?!__)[\w-]{1,128})$/;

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

async function outcomeOfReading(uid: string, id: string): Promise<Partial<Material>> {
  try {
    // The new record is already counted, so uploads that arrive together cannot all fit one gap.
    await requireRoom(uid, 0);
    return await readMaterial(uid, id);
  } catch (error) {
    const { message } = explain(
      'readMaterial',
      error,
      'This file could not be read. Save it again, as a PDF if you can, and upload it once more.',
    );
    return { status: 'failed', error: message, progress: null };
  }
}

/** Makes the record if it is missing, counts a try, and says what this delivery has to do. */
function beginReading(
  ref: DocumentReference<Material, Material>,
  object: StoredObject,
  nowMs: number,
): Promise<'read' | 'discard' | 'leave'> {
  return inTransaction(async (transaction) => {
    const material =
      (await read(ref, transaction)) ?? newMaterial(labelsOf(object), Number(object.size), nowMs);
    const { status, readTries = 0 } = material;
    if (status === 'failed') return 'discard';
    // After its last try, a reading is failed by the sweep once its deadline has passed.
    if (status === 'ready' || readTries >= MAX_READ_TRIES) return 'leave';
    const begun = { ...material, readTries: readTries + 1, readDeadlineMs: readDeadlineMs(nowMs) };
    transaction.set(ref, begun);
    showInCourse(transaction, { ...begun, uid: ownerOf(ref), id: ref.id });
    return 'read';
  });
}

/** An event may come twice, late, or again after a failure, so every step here can be repeated. */
async function readNewFile(
  uid: string,
  id: string,
  object: StoredObject,
  nowMs: number,
): Promise<void> {
  const [[fileExists], owner] = await Promise.all([
    bucket().file(uploadPath(uid, id)).exists(),
    userRef(uid).get(),
  ]);
  // With the upload gone, an earlier delivery may still have left its pages.
  if (!fileExists || !owner.exists) return deleteFiles(uid, id);

  const ref = materialsOf(uid).doc(id);
  const task = await beginReading(ref, object, nowMs);
  if (task === 'leave') return;
  if (task === 'discard') return deleteFiles(uid, id);

  const outcome = await outcomeOfReading(uid, id);
  // Of two deliveries that read at once, the first to finish decides.
  const status = await inTransaction(async (transaction) => {
    const stored = await read(ref, transaction);
    if (stored?.status !== 'reading') return stored?.status;
    transaction.update(ref, outcome);
    showInCourse(transaction, { ...stored, ...outcome, uid, id });
    return outcome.status;
  });
  if (status !== 'ready') await deleteFiles(uid, id);
}

/** Handles a new object in Storage: an upload, or a request to read one that is already there. */
export async function receiveUpload(object: StoredObject, nowMs: number): Promise<void> {
  const [, uid, folder, id] = OBJECT_PATH.exec(object.name) ?? [];
  if (!uid || !id) return;
  if (folder === 'uploads') return readNewFile(uid, id, object, nowMs);
  const isFirstDelivery = await takeRequest(uid, id);
  const material = (await materialsOf(uid).doc(id).get()).data();
  if (material?.status === 'reading') await readNewFile(uid, id, object, nowMs);
  else if (material && isFirstDelivery) await rereadMaterial(uid, id, material);
}
