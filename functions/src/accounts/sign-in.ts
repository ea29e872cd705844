import { AppError } from '../platform/errors';
import { checkPassword } from '../platform/identity-toolkit';
import { noteActivity } from '../platform/members';
import type { Operation } from '../platform/operation';
import { pendingSignUp } from './codes';
import { countPasswordAttempt } from './limits';
import { needsPasswordSetup } from './refusals';
import { digest } from './secrecy';
import { findAccount } from './store';
import { signedIn } from './user-view';

export const signIn: Operation<'accounts.signIn'> = async ({ email, password }, { ip, nowMs }) => {
  const account = await findAccount(email);
  if (account?.user.needsPassword) throw needsPasswordSetup(403, email);

  // A reset starts a new count, so that a stranger's guesses cannot keep the owner out.
  const subject = `${email} ${account?.user.signInsValidFromSeconds ?? 0}`;
  const takeBack = await countPasswordAttempt(subject, ip, nowMs);
  if (account && (await checkPassword(email, password)) === account.uid) {
    await Promise.all([takeBack(), noteActivity(account, nowMs)]);
    return signedIn(account, nowMs);
  }

  const pending = await pendingSignUp(email, nowMs);
  if (pending && digest(pending.password) === digest(password)) {
    await takeBack();
    throw new AppError(403, 'NEEDS_VERIFICATION', 'Please verify your email address first.', {
      needsVerification: true,
      email,
    });
  }
  throw new AppError(401, 'INVALID_CREDENTIALS', 'Invalid email or password');
};
