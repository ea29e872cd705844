import { randomBytes } from 'node:crypto';
import type { DocumentReference } from 'firebase-admin/firestore';
import { VERIFICATION_LINK_DAYS } from '@core/accounts/account-limits';
import { DAY_MS } from '@core/limits';
import { userPath } from '@core/paths';
import { AppError, conflict } from '../platform/errors';
import { auth, documentOf } from '../platform/firebase';
import { sendMail } from '../platform/mail';
import type { Member, Operation } from '../platform/operation';
import { withinMailLimit } from './limits';
import { linkMessage } from './messages';
import { digest } from './secrecy';
import { saveProfile } from './store';
import { userView } from './user-view';

interface Link {
  tokenDigest: string;
  validUntilMs: number;
}

/** The user's id, a dash and the secret. */
const TOKEN = /^([A-Za-z0-9]{1,128})-[0-9a-f]{48}$/;

function linkRef(uid: string): DocumentReference<Link, Link> {
  return documentOf<Link>(`${userPath(uid)}/private/verification-link`);
}

export async function sendVerificationLink({ uid, user }: Member, nowMs: number): Promise<void> {
  const token = `${uid}-${randomBytes(24).toString('hex')}`;
  const link = {
    tokenDigest: digest(token),
    validUntilMs: nowMs + VERIFICATION_LINK_DAYS * DAY_MS,
  };
  await withinMailLimit(user.email, nowMs, () =>
    sendMail({ to: user.email, ...linkMessage(token) }),
  );
  await linkRef(uid).set(link);
}

/** A link proves the address that it was sent to, and must not outlive that address. */
export async function forgetVerificationLink(uid: string): Promise<void> {
  await linkRef(uid).delete();
}

export const resendLink: Operation<'accounts.resendLink'> = async (_input, member) => {
  if (member.user.emailVerified) {
    throw conflict('ALREADY_VERIFIED', 'Your email is already verified.');
  }
  if (!member.user.email) throw conflict('NO_ADDRESS', 'Add an email address first.');
  await sendVerificationLink(member, member.nowMs);
  return { success: true };
};

/** A link grants no access, so it may be opened twice: a mail scanner often gets there first. */
export const verifyEmail: Operation<'accounts.verifyEmail'> = async ({ token }, caller) => {
  const uid = TOKEN.exec(token)?.[1];
  const link = uid ? (await linkRef(uid).get()).data() : undefined;
  if (!uid || link?.tokenDigest !== digest(token) || caller.nowMs >= link.validUntilMs) {
    throw new AppError(
      400,
      'INVALID_TOKEN',
      'This verification link is invalid or has expired. You can ask for a new one on your profile.',
      { valid: false },
    );
  }
  const verified = { emailVerified: true };
  await Promise.all([saveProfile(uid, verified), auth.updateUser(uid, verified)]);
  const own = caller.user && caller.uid === uid && { uid, user: { ...caller.user, ...verified } };
  return {
    valid: true,
    message: 'Your email has been verified.',
    ...(own && { user: userView(own, caller.nowMs) }),
  };
};
