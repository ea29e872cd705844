import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { settings } from '../platform/settings';

/** What is stored through this file is of no use to someone who can read only the database. */

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

function keyFor(use: 'digest' | 'seal'): Buffer {
  // The Auth emulator keeps passwords in the clear, so there is nothing for a local secret to guard.
  const localSecret = process.env.FIREBASE_AUTH_EMULATOR_HOST && 'emulator';
  const secret = settings().ACCOUNT_SECRET ?? localSecret;
  if (!secret) throw new Error('ACCOUNT_SECRET is not set');
  return Buffer.from(hkdfSync('sha256', secret, '', use, 32));
}

/** Keyed, because all the six-digit codes can be tried against a plain hash in a second. */
export function digest(...parts: string[]): string {
  return createHmac('sha256', keyFor('digest')).update(JSON.stringify(parts)).digest('base64url');
}

export function seal(value: object): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFor('seal'), nonce);
  const body = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
}

export function unseal<T>(sealed: string): T {
  const bytes = Buffer.from(sealed, 'base64url');
  const decipher = createDecipheriv(CIPHER, keyFor('seal'), bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
  const body = bytes.subarray(NONCE_BYTES + TAG_BYTES);
  return JSON.parse(Buffer.concat([decipher.update(body), decipher.final()]).toString()) as T;
}
