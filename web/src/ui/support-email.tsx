import { Link } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { operator } from '@/lib/operator';

export function SupportEmail(): ReactElement {
  return (
    <Link href={`mailto:${operator.supportEmail}`} display="inline">
      {operator.supportEmail}
    </Link>
  );
}
