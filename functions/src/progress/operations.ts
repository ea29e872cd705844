import type { progressContracts } from '@core/api/progress';
import type { OperationsFor } from '../platform/operation';

export const progressOperations: OperationsFor<typeof progressContracts> = {};
