import { randomInt } from 'node:crypto';
import { type DocumentReference, FieldValue, Timestamp } from 'firebase-admin/firestore';
import { ACCOUNT_MAILS, CODE } from '@core/accounts/account-limits';
import type { CodeSent } from '@core/api/accounts';
import { HOUR_MS, MINUTE_MS } from '@core/limits';
import type { PersonName } from '@core/accounts/user';
import { AppError } from '../platform/errors';
import { documentOf, inTransaction, updated } from '../platform/firebase';
import { sendMail } from '../platform/mail';
import { withinMailLimit } from './limits';
import { codeMessage } from './messages';
import { digest, seal, unseal } from './secrecy';

type Purpose = keyof typeof CODE.minutes;

/** What takes effect once a sign-up's code is proven. A legacy account keeps the name that it has. */
export interface PendingSignUp {
  password: string;
  name?: PersonName;
}

interface StoredCode {
  codeDigest: string;
  tries: number;
  validUntilMs: number;
  sealedSignUp: string | null;
  /** Earlier sign-ups on this address that chose other passwords, newest first. */
  sealedEarlierSignUps?: string[];
  /** Later than `validUntilMs`, so that a sign-up whose code has run out can ask for another. */
  expiresAt: Timestamp;
}

/** A code for a new address is also tied to the account that asked for it. */
interface Recipient {
  email: string;
  uid?: string;
}

export function codeRef(
  purpose: Purpose,
  email: string,
  uid?: string,
): DocumentReference<StoredCode, StoredCode> {
  return documentOf<StoredCode>(`codes/${purpose}-${uid ? digest(email, uid) : digest(email)}`);
}

function signUpsIn(stored: StoredCode | undefined, nowMs: number): PendingSignUp[] {
  if (!stored?.sealedSignUp || stored.expiresAt.toMillis() <= nowMs) return [];
  return [stored.sealedSignUp, ...(stored.sealedEarlierSignUps ?? [])].map(unseal<PendingSignUp>);
}

/** Compares digests, so that the time taken says nothing of the password. */
export function hasPassword(signUp: PendingSignUp, password: string): boolean {
  return digest(signUp.password) === digest(password);
}

/** Replaces any earlier code, but only once the new one is on its way. */
export async function sendCode(
  purpose: Purpose,
  { email, uid }: Recipient,
  nowMs: number,
  signUp?: PendingSignUp,
): Promise<CodeSent> {
  const code = String(randomInt(10 ** CODE.digits)).padStart(CODE.digits, '0');
  await withinMailLimit(email, nowMs, () => sendMail({ to: email, ...codeMessage(purpose, code) }));
  const ref = codeRef(purpose, email, uid);
  await inTransaction(async (transaction) => {
    const earlier = signUpsIn((await transaction.get(ref)).data(), nowMs)
      .filter((each) => signUp && !hasPassword(each, signUp.password))
      .slice(0, ACCOUNT_MAILS.maxPerDay);
    transaction.set(ref, {
      codeDigest: digest(purpose, email, code),
      tries: 0,
      validUntilMs: nowMs + CODE.minutes[purpose] * MINUTE_MS,
      sealedSignUp: signUp ? seal(signUp) : null,
      sealedEarlierSignUps: earlier.map(seal),
      expiresAt: Timestamp.fromMillis(nowMs + CODE.pendingHours * HOUR_MS),
    });
  });
  return { email, codeSent: true, message: `We sent a ${CODE.digits}-digit code to ${email}.` };
}

/** Newest first, one for each password that has been chosen for this address. */
export async function pendingSignUps(email: string, nowMs: number): Promise<PendingSignUp[]> {
  return signUpsIn((await codeRef('signup', email).get()).data(), nowMs);
}

function noCode(): AppError {
  return new AppError(400, 'INVALID_CODE', 'This code is no longer valid. Ask for a new one.');
}

function tooManyTries(): AppError {
  return new AppError(400, 'CODE_LOCKED', 'Too many wrong codes. Ask for a new one.');
}

interface RightCode {
  signUps: PendingSignUp[];
  /** Throws if another request has used it first. Until then, a refusal leaves the code alive. */
  useUp: () => Promise<void>;
}

/**
 * Throws unless the code is right. A try is counted before it is judged, so tries that arrive
 * together get no more guesses than tries in turn.
 */
export async function checkCode(
  purpose: Purpose,
  { email, uid, code }: Recipient & { code: string },
  nowMs: number,
): Promise<RightCode> {
  const ref = codeRef(purpose, email, uid);
  await updated(ref.update({ tries: FieldValue.increment(1) }));
  const stored = (await ref.get()).data();
  // With no tries, it is a code that was sent after this try was counted.
  if (!stored?.tries) throw noCode();
  if (stored.tries > CODE.maxWrongTries) throw tooManyTries();
  if (nowMs >= stored.validUntilMs) {
    throw new AppError(400, 'CODE_EXPIRED', 'This code has expired. Ask for a new one.');
  }
  if (stored.codeDigest !== digest(purpose, email, code)) {
    if (stored.tries === CODE.maxWrongTries) throw tooManyTries();
    throw new AppError(400, 'INVALID_CODE', 'That code is not right. Check our latest email.', {
      triesLeft: CODE.maxWrongTries - stored.tries,
    });
  }
  return {
    signUps: signUpsIn(stored, nowMs),
    useUp: async () => {
      if (!(await updated(ref.delete({ exists: true })))) throw noCode();
    },
  };
}

export async function forgetCodes(email: string): Promise<void> {
  await Promise.all([codeRef('signup', email).delete(), codeRef('reset', email).delete()]);
}
