import { createHash, randomBytes } from 'node:crypto';
import { FieldValue } from 'firebase-admin/firestore';
import { FORMAT_VERSION } from '@core/format-version';
import { DAY_MS } from '@core/limits';
import { type Picture, PICTURE, PICTURES_PATH } from '@core/questions/picture';
import type { ShownQuestion } from '@core/questions/question';
import { collectionOf, inTransaction, updated } from '../platform/firebase';
import { countUse, type RateLimit } from '../platform/rate-limit';
import { read } from '../platform/read';
import { shrinkPicture } from './shrink-picture';

interface StoredPicture extends Picture {
  formatVersion: number;
  /** Users' ids, and `hall:<id>` for each hall. The picture is deleted with the last of them. */
  holders: string[];
  /** Of the uploader and the file, so that the same upload is stored once. */
  digest: string;
}

const pictures = collectionOf<StoredPicture>(PICTURES_PATH);

const UPLOADS: RateLimit = {
  name: 'pictures',
  max: PICTURE.maxUploadsPerDay,
  windowMs: DAY_MS,
  what: 'new pictures today',
};

/** Gives the picture's id. A file that is no picture gets a 400 with the code INVALID_PICTURE. */
export async function savePicture(uid: string, bytes: Uint8Array): Promise<string> {
  const digest = createHash('sha256').update(`${uid}\n`).update(bytes).digest('hex');
  const [same] = (await pictures.where('digest', '==', digest).select().limit(1).get()).docs;
  if (same) return same.id;

  await countUse(UPLOADS, uid, Date.now());
  const picture = await shrinkPicture(bytes);
  // Any member who knows the id may fetch the picture, so it must be too long to guess.
  const id = randomBytes(16).toString('hex');
  await pictures
    .doc(id)
    .create({ ...picture, formatVersion: FORMAT_VERSION, holders: [uid], digest });
  return id;
}

export async function loadPicture(id: string): Promise<Picture | undefined> {
  const stored = await read(pictures.doc(id));
  return stored && { dataUrl: stored.dataUrl, width: stored.width, height: stored.height };
}

/** Keeps the questions' pictures until `holder` releases them. One that is gone is passed over. */
export async function holdPictures(
  holder: string,
  questions: readonly Pick<ShownQuestion, 'image'>[],
): Promise<void> {
  const ids = new Set(questions.flatMap(({ image }) => image?.id ?? []));
  const holders = FieldValue.arrayUnion(holder);
  await Promise.all([...ids].map((id) => updated(pictures.doc(id).update({ holders }))));
}

/** Each is loaded only when it is asked for, in the order of the ids that follow `afterId`. */
export async function* picturesOf(
  holder: string,
  afterId: string,
): AsyncIterable<Pick<Picture, keyof Picture> & { id: string }> {
  const { docs } = await pictures.where('holders', 'array-contains', holder).select().get();
  for (const { id } of docs.filter((doc) => doc.id > afterId)) {
    const picture = await loadPicture(id);
    if (picture) yield { ...picture, id };
  }
}

export async function releasePictures(holder: string): Promise<void> {
  const { docs } = await pictures.where('holders', 'array-contains', holder).select().get();
  for (const { id } of docs) {
    const ref = pictures.doc(id);
    await inTransaction(async (transaction) => {
      const holders = (await read(ref, transaction))?.holders.filter((each) => each !== holder);
      if (holders?.length) transaction.update(ref, { holders });
      else transaction.delete(ref);
    });
  }
}
