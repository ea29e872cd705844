import type { supportContracts } from '@core/api/support';
import type { OperationsFor } from '../platform/operation';

export const supportOperations: OperationsFor<typeof supportContracts> = {};
