import type { DecodedIdToken } from 'firebase-admin/auth';
import type { DocumentReference } from 'firebase-admin/firestore';
import { DAY_MS, SECOND_MS } from '@core/limits';
import { userPath } from '@core/paths';
import { activeAt, type UserRecord } from '@core/accounts/user';
import { auth, db, documentOf, updated } from './firebase';
import type { Member } from './operation';

/**
 * Anyone with the public web key can make a Firebase account, so operations and rules admit only
 * tokens with this claim, which only our server sets.
 */
export const MEMBER_CLAIMS = { member: true };

export function userRef(uid: string): DocumentReference<UserRecord, UserRecord> {
  return documentOf<UserRecord>(userPath(uid));
}

/**
 * A custom token can be traded for a fresh sign-in for an hour, so it records when it was granted,
 * and a reset ends it like any other sign-in.
 */
export function customTokenFor(uid: string, grantedAtMs: number): Promise<string> {
  return auth.createCustomToken(uid, { grantedAtSeconds: Math.floor(grantedAtMs / SECOND_MS) });
}

/** Keeps an account from being removed as idle, at the cost of one write a day. */
export async function noteActivity({ uid, user }: Member, nowMs: number): Promise<void> {
  if (nowMs - user.lastActiveAtMs > DAY_MS)
    await updated(userRef(uid).update({ ...activeAt(nowMs) }));
}

/** A token outlives a reset or a deletion by up to an hour, so the stored record has the last word. */
export async function memberFor(
  token: DecodedIdToken | undefined,
  firstReadOf: (uid: string) => DocumentReference | undefined,
): Promise<Member | null> {
  if (token?.member !== true) return null;
  const refs = [userRef(token.uid), firstReadOf(token.uid) ?? []].flat();
  const [own, firstRead] = await db.getAll(...refs);
  const user = own?.data() as UserRecord | undefined;
  const signedInAtSeconds: number = token.grantedAtSeconds ?? token.auth_time;
  if (!user || signedInAtSeconds < user.signInsValidFromSeconds) return null;
  const member = { uid: token.uid, user, firstRead };
  await noteActivity(member, Date.now());
  return member;
}
