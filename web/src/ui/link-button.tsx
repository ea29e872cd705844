import { Button, type ButtonProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function LinkButton({ to, children, ...props }: ButtonProps & { to: string }): ReactElement {
  return (
    <Button asChild {...props}>
      <Link to={to}>{children}</Link>
    </Button>
  );
}
