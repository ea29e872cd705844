import { SECOND_MS } from '@core/limits';
import { AppError } from './errors';
import { logFailure } from './log';
import { type MailContent, renderMail } from './mail-layout';
import { settings } from './settings';

export interface Mail extends MailContent {
  to: string;
  replyTo?: string;
  attachments?: { filename: string; content: Buffer }[];
}

/** The mail server has refused this recipient for good, so trying again will not help. */
export const ADDRESS_REJECTED = 'ADDRESS_REJECTED';

function isRejectedRecipient(error: unknown): boolean {
  const { command, responseCode } = Object(error) as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode !== undefined && responseCode >= 500;
}

/** Resolves once the SMTP server has taken the message. */
export async function sendMail({ to, replyTo, attachments, ...content }: Mail): Promise<void> {
  try {
    const { SMTP_URL, MAIL_FROM, SUPPORT_EMAIL } = settings();
    if (!SMTP_URL) throw new Error('SMTP_URL is not set');
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({
      url: SMTP_URL,
      connectionTimeout: 10 * SECOND_MS,
      greetingTimeout: 10 * SECOND_MS,
      socketTimeout: 30 * SECOND_MS,
    });
    await transport.sendMail({
      from: MAIL_FROM ?? { name: 'Studyhall', address: SUPPORT_EMAIL },
      to,
      replyTo,
      subject: content.subject.replace(/\s+/g, ' '),
      attachments,
      ...renderMail(content),
    });
  } catch (error) {
    logFailure('sendMail', error);
    throw isRejectedRecipient(error)
      ? new AppError(502, ADDRESS_REJECTED, 'The email could not be sent: its address was refused.')
      : new AppError(502, 'MAIL_FAILED', 'The email could not be sent. Please try again shortly.');
  }
}
