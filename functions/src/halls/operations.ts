import type { hallContracts } from '@core/api/halls';
import type { OperationsFor } from '../platform/operation';

export const hallOperations: OperationsFor<typeof hallContracts> = {};
