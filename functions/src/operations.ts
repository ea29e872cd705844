import type { DecodedIdToken } from 'firebase-admin/auth';
import { type Contracts, contracts, type OperationName } from '@core/api/operations';
import { accountOperations } from './accounts/operations';
import { examOperations } from './exams/operations';
import { hallOperations } from './halls/operations';
import { materialOperations } from './materials/operations';
import { noteOperations } from './notes/operations';
import { explain, unauthorized, validated } from './platform/errors';
import { logEvent } from './platform/log';
import { memberFor } from './platform/members';
import type { OperationsFor, VisitorContext } from './platform/operation';
import { progressOperations } from './progress/operations';
import { supportOperations } from './support/operations';

const operations: OperationsFor<Contracts> = {
  ...accountOperations,
  ...materialOperations,
  ...examOperations,
  ...hallOperations,
  ...noteOperations,
  ...progressOperations,
  ...supportOperations,
};

export interface Caller {
  /** Verified by the door that the call came through. */
  token: DecodedIdToken | undefined;
  ip: string;
}

/** The one way in, for both doors: admit the caller, validate, run. It throws only AppErrors. */
export async function runOperation(
  name: OperationName,
  input: unknown,
  { token, ip }: Caller,
): Promise<unknown> {
  const nowMs = Date.now();
  const contract = contracts[name];
  // The table's type pairs each name with its own input and context; a lookup by name loses that.
  const operation = operations[name] as (
    input: unknown,
    context: VisitorContext,
  ) => Promise<unknown>;
  let outcome = 'OK';
  try {
    const member = await memberFor(token);
    if (!member && contract.access === 'member') throw unauthorized();
    const context = { nowMs, ip, ...(member ?? { uid: null, user: null }) };
    return await operation(validated(contract.input, input), context);
  } catch (error) {
    const failure = explain(name, error);
    outcome = failure.code;
    throw failure;
  } finally {
    logEvent('operation', { operation: name, outcome, durationMs: Date.now() - nowMs });
  }
}
