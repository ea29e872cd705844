import type { User } from '@core/api/accounts';
import type { Member } from '../platform/operation';
import { instant } from '../platform/time';

export function userView({ uid, user }: Member): User {
  const { firstName, lastName, email, emailVerified, profileImageUrl } = user;
  return {
    id: uid,
    firstName,
    lastName,
    email,
    emailVerified,
    profileImageUrl,
    createdAt: instant(user.createdAtMs),
  };
}
