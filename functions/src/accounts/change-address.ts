import { FieldValue } from 'firebase-admin/firestore';
import { AppError, conflict, invalidInput } from '../platform/errors';
import { checkPassword } from '../platform/identity-toolkit';
import { sendMail } from '../platform/mail';
import { userRef } from '../platform/members';
import type { Member, MemberContext, Operation } from '../platform/operation';
import { checkCode, sendCode } from './codes';
import { countPasswordAttempt, countRequest } from './limits';
import { takeAddressFrom } from './lost-address';
import { addressChangedMessage } from './messages';
import { emailTaken } from './refusals';
import { findAccount, freeAddress, matchSignInTo, saveProfile } from './store';
import { userView } from './user-view';
import { forgetVerificationLink } from './verify-email';

/** Without it, anyone at an unlocked phone could move the account, and then reset its password. */
async function requirePassword(
  { uid, user, ip, nowMs }: MemberContext,
  password: string | undefined,
): Promise<void> {
  if (password === undefined) throw invalidInput('password', 'is required');
  const takeBack = await countPasswordAttempt(uid, ip, nowMs);
  if ((await checkPassword(user.email, password)) !== uid) {
    throw new AppError(403, 'WRONG_PASSWORD', 'That is not your password.');
  }
  await takeBack();
}

/** Another account that would lose the address. Throws if it has been verified or imported. */
async function unverifiedHolder(email: string, uid: string): Promise<Member | null> {
  const holder = await findAccount(email);
  if (!holder || holder.uid === uid) return null;
  if (holder.user.emailVerified || holder.user.needsPassword) throw emailTaken();
  return holder;
}

/** Changes nothing: the account keeps its address until the code is entered. */
export const changeAddress: Operation<'accounts.changeAddress'> = async (
  { email, password },
  member,
) => {
  const { uid, user, ip, nowMs } = member;
  if (email === user.email && user.emailVerified) {
    throw conflict('SAME_ADDRESS', 'That is already your address.');
  }
  await countRequest(ip, nowMs);
  // With no address there is no way to reset a forgotten password, so none is asked for.
  if (user.email) await requirePassword(member, password);
  await unverifiedHolder(email, uid);
  return sendCode('address', { email, uid }, nowMs);
};

async function moveAccount({ uid, user }: Member, email: string): Promise<Member> {
  const address = { email, emailVerified: true };
  const moved = { uid, user: { ...user, ...address } };
  await forgetVerificationLink(uid);
  // The record comes first, or another request would take the sign-in's new address for a stolen one.
  await userRef(uid).update(address);
  let isMoved = false;
  try {
    isMoved = await matchSignInTo(moved);
  } finally {
    await saveProfile(
      uid,
      isMoved
        ? { lostEmail: FieldValue.delete(), placeholderEmail: FieldValue.delete() }
        : { email: user.email, emailVerified: user.emailVerified },
    );
  }
  if (!isMoved) throw emailTaken();
  return moved;
}

export const confirmAddress: Operation<'accounts.confirmAddress'> = async (input, member) => {
  const { email } = input;
  const { uid, user, nowMs } = member;
  // The reply to an earlier try may have been lost.
  if (email === user.email && user.emailVerified) return userView(member, nowMs);
  const code = await checkCode('address', { ...input, uid }, nowMs);
  const holder = await unverifiedHolder(email, uid);
  await code.useUp();
  if (holder) await takeAddressFrom(holder);
  await freeAddress(email);
  const moved = await moveAccount(member, email);
  if (user.emailVerified) {
    // The move stands even if its notice cannot be sent, which `sendMail` has logged.
    await sendMail({ to: user.email, ...addressChangedMessage() }).catch(() => undefined);
  }
  return userView(moved, nowMs);
};
