/** The record at `userPath`. Its owner can read it; only the server writes it. */
export interface UserRecord {
  formatVersion: number;
  firstName: string;
  lastName: string;
  email: string;
  emailVerified: boolean;
  profileImageUrl: string | null;
  createdAtMs: number;
  /** A sign-in made before this moment is refused, by operations and by the rules. */
  signInsValidFromSeconds: number;
}
