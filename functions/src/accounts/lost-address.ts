import { randomUUID } from 'node:crypto';
import { signInAddress } from '@core/accounts/user';
import { checkPassword } from '../platform/identity-toolkit';
import type { Member } from '../platform/operation';
import { saveProfile, users } from './store';
import { forgetVerificationLink } from './verify-email';

const MAX_FORMER_HOLDERS = 5;

/**
 * For an unverified account whose address someone else has proven. It keeps its data, its password
 * and its signed-in devices. Its Firebase sign-in is moved aside when the address is next claimed.
 */
export async function takeAddressFrom({ uid, user }: Member): Promise<void> {
  await forgetVerificationLink(uid);
  await saveProfile(uid, {
    email: '',
    emailVerified: false,
    lostEmail: user.email,
    // Random, so that nobody can block the move by registering it first.
    placeholderEmail: `${randomUUID()}@no-address.invalid`,
  });
}

/** How the account that lost this address, and has this password, can still sign in. */
export async function formerHolderAddress(email: string, password: string): Promise<string | null> {
  const { docs } = await users.where('lostEmail', '==', email).limit(MAX_FORMER_HOLDERS).get();
  for (const doc of docs) {
    const address = signInAddress(doc.data());
    if ((await checkPassword(address, password)) === doc.id) return address;
  }
  return null;
}
