import { FirebaseAuthError } from 'firebase-admin/auth';
import { FORMAT_VERSION } from '@core/format-version';
import type { UserRecord } from '@core/user';
import { conflict } from '../platform/errors';
import { auth } from '../platform/firebase';
import { MEMBER_CLAIMS, userRef } from '../platform/members';
import type { Operation } from '../platform/operation';
import { userView } from './user-view';

export const register: Operation<'accounts.register'> = async (
  { name, email, password },
  { nowMs },
) => {
  const { uid } = await auth.createUser({ email, password }).catch((error: unknown) => {
    if (error instanceof FirebaseAuthError && error.code === 'auth/email-already-exists') {
      throw conflict('EMAIL_TAKEN', 'An account with this email already exists.');
    }
    throw error;
  });
  const [firstName = '', ...otherNames] = name.split(/\s+/);
  const user: UserRecord = {
    formatVersion: FORMAT_VERSION,
    firstName,
    lastName: otherNames.join(' '),
    email,
    emailVerified: false,
    profileImageUrl: null,
    createdAtMs: nowMs,
    signInsValidFromSeconds: 0,
  };
  await userRef(uid).create(user);
  await auth.setCustomUserClaims(uid, MEMBER_CLAIMS);
  return { user: userView({ uid, user }), customToken: await auth.createCustomToken(uid) };
};
