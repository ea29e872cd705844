import { AppError } from '../platform/errors';
import { auth } from '../platform/firebase';
import { checkPassword } from '../platform/identity-toolkit';
import { userRef } from '../platform/members';
import type { Operation } from '../platform/operation';
import { userView } from './user-view';

export const signIn: Operation<'accounts.signIn'> = async ({ email, password }) => {
  const uid = await checkPassword(email, password);
  const user = uid && (await userRef(uid).get()).data();
  if (!user) throw new AppError(401, 'INVALID_CREDENTIALS', 'Invalid email or password');
  return { user: userView({ uid, user }), customToken: await auth.createCustomToken(uid) };
};
