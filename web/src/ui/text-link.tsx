import { Link, type LinkProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';

interface TextLinkProps extends LinkProps {
  to: string;
  /** For a link that is not part of a sentence: it gets a full-size tap target. */
  standalone?: boolean;
}

export function TextLink({ to, standalone, children, ...props }: TextLinkProps): ReactElement {
  const shape = standalone ? { minH: '11', minW: '11' } : { display: 'inline' };
  return (
    <Link asChild {...shape} {...props}>
      <RouterLink to={to}>{children}</RouterLink>
    </Link>
  );
}
