export type CallableName = 'accounts' | 'generation' | 'study';

/** Operations are grouped by what they need: mail, a model and time, or only the database. */
export function callableFor(operation: string): CallableName {
  if (operation.startsWith('generate.')) return 'generation';
  if (operation.startsWith('accounts.') || operation.startsWith('support.')) return 'accounts';
  return 'study';
}

/** What a failed operation tells the caller: the JSON body of a route, a callable's `details`. */
export interface ErrorBody {
  message: string;
  code: string;
  [extra: string]: unknown;
}
