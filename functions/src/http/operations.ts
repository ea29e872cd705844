import type { DecodedIdToken } from 'firebase-admin/auth';
import { type Contracts, contracts, type OperationName } from '@core/api/operations';
import { accountOperations } from '../accounts/operations';
import { bankOperations } from '../bank/operations';
import { classOperations } from '../classes/operations';
import { courseOperations } from '../courses/operations';
import { examOperations } from '../exams/operations';
import { hallOperations } from '../halls/operations';
import { exchangeOperations } from '../imports/operations';
import { materialOperations } from '../materials/operations';
import { requireCurrentFormat } from '../migrations/migrate';
import { pictureOperations } from '../pictures/operations';
import { explain, unauthorized, validated } from '../platform/errors';
import { logEvent } from '../platform/log';
import { memberFor } from '../platform/members';
import type { OperationsFor, VisitorContext } from '../platform/operation';
import { supportOperations } from '../support/operations';
import { firstReads, workflowOperations } from '../workflows/operations';
import { downloadData, downloadDataPart } from './download/download-data';
import { learningOperations } from './learning/operations';
import { simulationOperations } from './simulations/operations';

const operations: OperationsFor<Contracts> = {
  ...accountOperations,
  ...materialOperations,
  ...pictureOperations,
  ...bankOperations,
  ...examOperations,
  ...exchangeOperations,
  ...hallOperations,
  ...courseOperations,
  ...classOperations,
  ...supportOperations,
  ...workflowOperations,
  ...learningOperations,
  ...simulationOperations,
  'accounts.downloadData': downloadData,
  'accounts.downloadDataPart': downloadDataPart,
};

export interface Caller {
  /** Already verified, by the callable or the route. */
  token: DecodedIdToken | undefined;
  ip: string;
}

/** The one way in, for callables and routes alike: admit the caller, validate, run. It throws only AppErrors. */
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
    await requireCurrentFormat();
    const member = await memberFor(token, (uid) => firstReads[name]?.(uid, input));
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
