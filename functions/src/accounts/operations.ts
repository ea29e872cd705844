import type { accountContracts } from '@core/api/accounts';
import type { OperationsFor } from '../platform/operation';
import { register } from './register';
import { signIn } from './sign-in';
import { userView } from './user-view';

export const accountOperations: OperationsFor<typeof accountContracts> = {
  'accounts.register': register,
  'accounts.signIn': signIn,
  'accounts.currentUser': async (_input, member) => userView(member),
};
