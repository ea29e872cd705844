import type { DecodedIdToken } from 'firebase-admin/auth';
import type { DocumentReference } from 'firebase-admin/firestore';
import { userPath } from '@core/paths';
import type { UserRecord } from '@core/user';
import { documentOf } from './firebase';
import type { Member } from './operation';

/**
 * Anyone with the public web key can make a Firebase account, so operations and rules admit only
 * tokens with this claim, which only our server sets.
 */
export const MEMBER_CLAIMS = { member: true };

export function userRef(uid: string): DocumentReference<UserRecord, UserRecord> {
  return documentOf<UserRecord>(userPath(uid));
}

/** A token outlives a reset or a deletion by up to an hour, so the stored record has the last word. */
export async function memberFor(token: DecodedIdToken | undefined): Promise<Member | null> {
  if (token?.member !== true) return null;
  const user = (await userRef(token.uid).get()).data();
  if (!user || token.auth_time < user.signInsValidFromSeconds) return null;
  return { uid: token.uid, user };
}
