import { Button } from '@chakra-ui/react';
import type { ReactElement } from 'react';

export const focusMain = (): void =>
  document.getElementById('main')?.focus({ preventScroll: true });

export function SkipLink(): ReactElement {
  return (
    <Button
      asChild
      position="fixed"
      top="2"
      left="2"
      zIndex="skipNav"
      translate="0 -200%"
      opacity="0"
      _focus={{ translate: '0', opacity: '1' }}
      _print={{ display: 'none' }}
    >
      <a
        href="#main"
        onClick={(event) => {
          event.preventDefault();
          focusMain();
        }}
      >
        Skip to content
      </a>
    </Button>
  );
}
