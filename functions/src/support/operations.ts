import type { supportContracts } from '@core/api/support';
import type { OperationsFor } from '../platform/operation';
import { contact } from './contact';
import { report } from './report';

export const supportOperations: OperationsFor<typeof supportContracts> = {
  'support.contact': contact,
  'support.report': report,
};
