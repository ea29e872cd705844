import { z } from 'zod';
import { type Contract, idSchema, instantSchema, noInputSchema, requiredText } from './contract';

const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email());

const userSchema = z.object({
  id: idSchema,
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  emailVerified: z.boolean(),
  profileImageUrl: z.string().nullable(),
  createdAt: instantSchema,
});
export type User = z.infer<typeof userSchema>;

/** The browser signs in with `customToken`. A route trades it for the session cookie instead. */
const signedInSchema = z.object({ user: userSchema, customToken: z.string().optional() });

export const accountContracts = {
  'accounts.register': {
    access: 'anyone',
    input: z.object({
      name: requiredText(120),
      email: emailSchema,
      password: z.string().min(6, 'Password must be at least 6 characters long').max(200),
    }),
    output: signedInSchema,
  },
  'accounts.signIn': {
    access: 'anyone',
    input: z.object({ email: emailSchema, password: z.string().min(1).max(200) }),
    output: signedInSchema,
  },
  'accounts.currentUser': { access: 'member', input: noInputSchema, output: userSchema },
} satisfies Record<string, Contract>;
