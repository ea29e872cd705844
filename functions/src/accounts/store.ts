import { setTimeout as delay } from 'node:timers/promises';
import { FirebaseAuthError, type UpdateRequest } from 'firebase-admin/auth';
import type { UpdateData } from 'firebase-admin/firestore';
import { FORMAT_VERSION } from '@core/format-version';
import { SECOND_MS } from '@core/limits';
import { activeAt, type PersonName, signInAddress, type UserRecord } from '@core/accounts/user';
import { followProfileInClasses } from '../classes/people/follow-profile';
import { auth, collectionOf } from '../platform/firebase';
import { MEMBER_CLAIMS, userRef } from '../platform/members';
import type { Member } from '../platform/operation';
import { forgetCodes } from './codes';

export const users = collectionOf<UserRecord>('users');

/** Every change of a name or an address goes through here, since classes keep copies of them. */
export async function saveProfile(uid: string, changes: UpdateData<UserRecord>): Promise<void> {
  if (Object.keys(changes).length > 0) await userRef(uid).update(changes);
  await followProfileInClasses(uid);
}

/** Null where Firebase Auth answers with this error. */
async function orNullOn<T>(code: string, request: Promise<T>): Promise<T | null> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof FirebaseAuthError && error.code === `auth/${code}`) return null;
    throw error;
  }
}

export async function deleteSignIn(uid: string): Promise<void> {
  await orNullOn('user-not-found', auth.deleteUser(uid));
}

async function holderOf(email: string): Promise<{ uid: string; user?: UserRecord } | null> {
  const signIn = await orNullOn('user-not-found', auth.getUserByEmail(email));
  return signIn && { uid: signIn.uid, user: (await userRef(signIn.uid).get()).data() };
}

/** Anyone can put any address on a Firebase sign-in, so only one with our record of it counts. */
export async function findAccount(email: string): Promise<Member | null> {
  const holder = await holderOf(email);
  if (!holder?.user || signInAddress(holder.user) !== email) return null;
  return { uid: holder.uid, user: holder.user };
}

/** Gives the Firebase sign-in the address in our record. False if another sign-in has it. */
export async function matchSignInTo({ uid, user }: Member): Promise<boolean> {
  const { tokensValidAfterTime = 0 } = await auth.getUser(uid);
  const address = { email: signInAddress(user), emailVerified: user.emailVerified };
  if (!(await orNullOn('email-already-exists', auth.updateUser(uid, address)))) return false;
  // Firebase signs out every device when an address changes, so its earlier cut-off is put back.
  // `validSince` is a field of the accounts:update API, which the SDK sends but does not declare.
  const validSince = Math.floor(new Date(tokensValidAfterTime).getTime() / SECOND_MS);
  await auth.updateUser(uid, { validSince } as UpdateRequest);
  return true;
}

/** Takes an address back from a sign-in whose record does not have it. False if it is rightly held. */
export async function freeAddress(email: string): Promise<boolean> {
  const holder = await holderOf(email);
  if (!holder) return true;
  if (holder.user && signInAddress(holder.user) === email) return false;
  if (holder.user) await matchSignInTo({ uid: holder.uid, user: holder.user });
  else await deleteSignIn(holder.uid);
  return true;
}

interface NewAccount extends PersonName {
  email: string;
  emailVerified: boolean;
  /** None for a legacy account. */
  password?: string;
}

/** Null if the address has an account. */
export async function createAccount(
  { password, ...details }: NewAccount,
  nowMs: number,
): Promise<Member | null> {
  const { email, emailVerified } = details;
  if (!(await freeAddress(email))) return null;
  const user: UserRecord = {
    formatVersion: FORMAT_VERSION,
    ...details,
    needsPassword: password === undefined,
    profileImageUrl: null,
    createdAtMs: nowMs,
    signInsValidFromSeconds: 0,
    ...activeAt(nowMs),
  };
  // The record comes first, or a second request would take the new sign-in for a stranger's.
  const { id: uid } = await users.add(user);
  let isCreated = false;
  try {
    const request = auth.createUser({ uid, email, emailVerified, password });
    if (!(await orNullOn('email-already-exists', request))) return null;
    if (!user.needsPassword) await auth.setCustomUserClaims(uid, MEMBER_CLAIMS);
    isCreated = true;
    return { uid, user };
  } finally {
    if (!isCreated) await userRef(uid).delete();
  }
}

/** Gives an account to whoever has just proven its address, and ends every earlier sign-in. */
export async function handOver(
  { uid, user }: Member,
  password: string,
  name?: PersonName,
): Promise<Member> {
  await auth.updateUser(uid, { password, emailVerified: true });
  await auth.revokeRefreshTokens(uid);
  // Sign-ins are dated in whole seconds. Those of this second must end too, so the next one waits.
  const nowMs = Date.now();
  const signInsValidFromSeconds = Math.floor(nowMs / SECOND_MS) + 1;
  const changes = {
    ...name,
    ...activeAt(nowMs),
    emailVerified: true,
    needsPassword: false,
    signInsValidFromSeconds,
  };
  await saveProfile(uid, changes);
  await Promise.all([auth.setCustomUserClaims(uid, MEMBER_CLAIMS), forgetCodes(user.email)]);
  while (Date.now() < signInsValidFromSeconds * SECOND_MS) {
    await delay(signInsValidFromSeconds * SECOND_MS - Date.now());
  }
  return { uid, user: { ...user, ...changes } };
}
