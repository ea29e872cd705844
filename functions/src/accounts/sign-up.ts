import { conflict } from '../platform/errors';
import type { Operation } from '../platform/operation';
import { proveCode, sendCode } from './codes';
import { countRequest } from './limits';
import { emailTaken, noAccount } from './refusals';
import { createAccount, findAccount, handOver } from './store';
import { signedIn } from './user-view';

/** Makes and changes no account: all that was typed waits, sealed, beside the code. */
export const signUp: Operation<'accounts.signUp'> = async (
  { email, password, ...name },
  { ip, nowMs },
) => {
  await countRequest(ip, nowMs);
  if ((await findAccount(email))?.user.emailVerified) throw emailTaken();
  return sendCode('signup', email, nowMs, { password, name });
};

export const completeLegacy: Operation<'accounts.completeLegacy'> = async (
  { email, password },
  { ip, nowMs },
) => {
  await countRequest(ip, nowMs);
  const account = await findAccount(email);
  if (!account) throw noAccount();
  if (!account.user.needsPassword) {
    throw conflict('ALREADY_COMPLETE', 'This account has a password. Sign in, or reset it.');
  }
  return sendCode('signup', email, nowMs, { password });
};

/** The second step of both. Proving an address takes over an unverified account on it. */
export const verifySignUp: Operation<'accounts.verifySignUp'> = async (input, { nowMs }) => {
  const { email } = input;
  const pending = await proveCode('signup', input, nowMs);
  if (!pending) throw noAccount();
  const password = input.password ?? pending.password;
  const created =
    pending.name &&
    (await createAccount({ ...pending.name, email, emailVerified: true, password }, nowMs));
  if (created) return signedIn(created, nowMs);

  const existing = await findAccount(email);
  if (!existing) throw noAccount();
  if (existing.user.emailVerified) throw emailTaken();
  const member = await handOver(existing, password, pending.name);
  // Not `nowMs`: the hand-over has just ended everything granted by then.
  return signedIn(member, Date.now());
};
