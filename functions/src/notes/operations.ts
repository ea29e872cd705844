import type { noteContracts } from '@core/api/notes';
import type { OperationsFor } from '../platform/operation';

export const noteOperations: OperationsFor<typeof noteContracts> = {};
