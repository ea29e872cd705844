import { createHash } from 'node:crypto';
import { Timestamp } from 'firebase-admin/firestore';
import { fullName } from '@core/accounts/user';
import type { Output, ValidInput } from '@core/api/operations';
import { CLASS, classLink, type ClassRole } from '@core/classes/class';
import { DAY_MS } from '@core/limits';
import {
  enrolledIn,
  getTaughtClass,
  requireNotArchived,
  type StoredClass,
} from '../../halls/classes/store';
import { randomCode } from '../../halls/entry/new-codes';
import { inGroups } from '../../halls/in-groups';
import { AppError, conflict, explain, notFound } from '../../platform/errors';
import { inTransaction } from '../../platform/firebase';
import { type Mail, sendMail } from '../../platform/mail';
import type { MemberContext, Operation } from '../../platform/operation';
import { withinLimits } from '../../platform/rate-limit';
import { read, readAll } from '../../platform/read';
import { settings } from '../../platform/settings';
import { instant } from '../../platform/time';
import { type Invitation, invitations } from '../store';
import { requireOwner } from './teachers';

type Person = ValidInput<'classes.invite'>['people'][number];
export type OpenInvitation = Invitation & { id: string };

const CODE_LENGTH = 24;
const DAILY = { windowMs: DAY_MS };
const BY_SENDER = {
  ...DAILY,
  name: 'invitations-from',
  max: CLASS.invitationsPerDay,
  what: 'invitations today',
};
const BY_PAIR = { ...DAILY, name: 'invitations-pair', max: 8, what: 'invitations to this address' };
/** Higher than one sender can reach, so that nobody can keep another's invitation from arriving. */
const BY_RECIPIENT = { ...BY_PAIR, name: 'invitations-to', max: 30 };

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** One for each class and address, so that a repeated request mails nobody twice. */
export const invitationId = (classId: string, email: string): string =>
  hashOf(`${classId}\n${email}`);

/** Firestore may take a day to delete one that has expired. */
const isOpen = ({ expiresAt }: Invitation, nowMs: number): boolean => expiresAt.toMillis() > nowMs;

export async function invitationByCode(
  code: string,
  nowMs: number,
): Promise<OpenInvitation | undefined> {
  const found = await readAll(invitations.where('codeHash', '==', hashOf(code)));
  return found.find((each) => isOpen(each, nowMs));
}

async function openInvitations(classId: string, nowMs: number): Promise<OpenInvitation[]> {
  const found = await readAll(invitations.where('classId', '==', classId));
  return found.filter((each) => isOpen(each, nowMs)).sort((a, b) => a.email.localeCompare(b.email));
}

function invitationMail(
  { name }: StoredClass,
  { user }: MemberContext,
  to: string,
  role: ClassRole,
  code: string,
): Mail {
  const verb = role === 'teacher' ? 'teach' : 'join';
  return {
    to,
    replyTo: user.email,
    subject: `You are invited to ${verb} a class on Studyhall`,
    blocks: [
      `${fullName(user)} (${user.email}) has invited you to ${verb} the class "${name}".`,
      { label: 'Open the invitation', url: classLink(settings().APP_URL, code) },
      `The link is for you alone, and works once within ${CLASS.invitationDays} days. If you do not know the sender, ignore this message.`,
    ],
  };
}

/** Stored before it is mailed, so that its link works on arrival. One that was not mailed is taken back. */
async function invite(
  stored: StoredClass,
  { email, name }: Person,
  role: ClassRole,
  context: MemberContext,
): Promise<void> {
  const { uid, nowMs } = context;
  const ref = invitations.doc(invitationId(stored.id, email));
  const code = randomCode(CODE_LENGTH);
  const expiresAt = Timestamp.fromMillis(nowMs + CLASS.invitationDays * DAY_MS);
  await inTransaction(async (transaction) => {
    const earlier = await read(ref, transaction);
    if (earlier && isOpen(earlier, nowMs)) throw conflict('ALREADY_INVITED', 'Already invited.');
    transaction.set(ref, {
      classId: stored.id,
      email,
      name,
      role,
      codeHash: hashOf(code),
      sentAtMs: nowMs,
      expiresAt,
    });
  });
  try {
    await withinLimits(
      [
        [BY_SENDER, uid],
        [BY_PAIR, `${uid} ${email}`],
        [BY_RECIPIENT, email],
      ],
      nowMs,
      () => sendMail(invitationMail(stored, context, email, role, code)),
    );
  } catch (error) {
    await ref.delete();
    throw error;
  }
}

export const inviteToClass: Operation<'classes.invite'> = async ({ id, people, role }, context) => {
  const { uid, user, nowMs } = context;
  const stored = await getTaughtClass(id, uid);
  requireNotArchived(stored);
  if (role === 'teacher') requireOwner(stored, uid);
  if (!user.emailVerified) {
    throw new AppError(
      403,
      'EMAIL_NOT_VERIFIED',
      'Invitations name you as their sender, so verify your own address first.',
    );
  }
  const [students, open] = await Promise.all([
    role === 'student' ? enrolledIn(id) : [],
    openInvitations(id, nowMs),
  ]);
  const invited = open.filter((each) => each.role === role);
  const enrolledEmails = students.map(({ email }) => email);
  const placed = new Set([...enrolledEmails, ...[...invited, ...people].map(({ email }) => email)]);
  const places =
    role === 'student' ? CLASS.maxStudents : CLASS.maxTeachers - stored.teachers.length;
  if (placed.size > places) {
    const over = placed.size - places;
    throw conflict(
      'CLASS_FULL',
      `With those who have joined or been invited, that is ${over} more than this class takes. Nobody was invited.`,
    );
  }

  const outcome: Output<'classes.invite'> = { sent: [], notSent: [] };
  await inGroups(
    [...new Map(people.map((each) => [each.email, each])).values()],
    async (person) => {
      const { email } = person;
      try {
        if ([user.email, ...enrolledEmails].includes(email))
          throw conflict('ALREADY_JOINED', 'Already in the class.');
        await invite(stored, person, role, context);
        outcome.sent.push(email);
      } catch (error) {
        outcome.notSent.push({ email, reason: explain('invite', error).message });
      }
    },
  );
  return outcome;
};

export const listInvitations: Operation<'classes.invitations'> = async ({ id }, { uid, nowMs }) => {
  await getTaughtClass(id, uid);
  return (await openInvitations(id, nowMs)).map(({ id, email, name, role, sentAtMs }) => ({
    ...{ id, email, name, role },
    sentAt: instant(sentAtMs),
  }));
};

export const withdrawInvitation: Operation<'classes.withdrawInvitation'> = async (
  input,
  { uid },
) => {
  const stored = await getTaughtClass(input.id, uid);
  const ref = invitations.doc(input.invitationId);
  const invitation = await read(ref);
  if (invitation?.classId !== input.id) throw notFound('Invitation');
  if (invitation.role === 'teacher') requireOwner(stored, uid);
  await ref.delete();
  return { success: true };
};
