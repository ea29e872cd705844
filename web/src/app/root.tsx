import { Box, Button } from '@chakra-ui/react';
import { type ReactElement, useEffect, useRef } from 'react';
import { Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router-dom';
import { Toaster } from '@/ui/toaster';

const focusMain = (): void => document.getElementById('main')?.focus({ preventScroll: true });

export function Root(): ReactElement {
  const { pathname } = useLocation();
  const isNavigating = useNavigation().state !== 'idle';
  const shownPath = useRef(pathname);

  // No document loads on a navigation, so a screen reader needs the focus to learn of it.
  useEffect(() => {
    if (shownPath.current !== pathname && !document.activeElement?.closest('main')) focusMain();
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <>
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
      {isNavigating && (
        <Box
          position="fixed"
          top="0"
          insetX="0"
          h="3px"
          zIndex="max"
          bg="brand.border"
          animation="pulse"
        />
      )}
      <Outlet />
      <Toaster />
      <ScrollRestoration />
    </>
  );
}
