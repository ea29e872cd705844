import { imageSize } from 'image-size';
import { invalidInput } from '../platform/errors';
import type { Operation } from '../platform/operation';
import { saveProfile } from './store';
import { userView } from './user-view';

const DATA_URL = /^data:image\/(png|jpeg|webp);base64,([A-Za-z0-9+/]+={0,2})$/;
const MAX_SIDE_PIXELS = 1024;

function isPicture(dataUrl: string): boolean {
  const [, claimedType, base64 = ''] = DATA_URL.exec(dataUrl) ?? [];
  try {
    const { type, width, height } = imageSize(Buffer.from(base64, 'base64'));
    return (
      type === claimedType?.replace('jpeg', 'jpg') && Math.max(width, height) <= MAX_SIDE_PIXELS
    );
  } catch {
    return false;
  }
}

/** A field that is left out keeps its value. */
export const updateProfile: Operation<'accounts.updateProfile'> = async (
  changes,
  { uid, user, nowMs },
) => {
  if (typeof changes.profileImageUrl === 'string' && !isPicture(changes.profileImageUrl)) {
    throw invalidInput(
      'profileImageUrl',
      `must be a data: URL of a PNG, JPEG or WebP picture, at most ${MAX_SIDE_PIXELS} pixels a side`,
    );
  }
  await saveProfile(uid, changes);
  return userView({ uid, user: { ...user, ...changes } }, nowMs);
};
