import { chakra } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { Card } from './card';

/** A list item that opens something when tapped anywhere, through the `OpenCardButton` in it. */
export function OpenCard({ children }: { children: ReactNode }): ReactElement {
  return (
    <Card
      as="li"
      position="relative"
      display="flex"
      flexDirection="column"
      gap="2"
      transition="border-color 0.15s, box-shadow 0.15s"
      _hover={{ borderColor: 'brand.border', shadow: 'sm' }}
    >
      {children}
    </Card>
  );
}

/** Holds only the card's title, so that a screen reader does not read the whole card as its name. */
export function OpenCardButton({
  onClick,
  children,
}: {
  onClick: () => void;
  children: string;
}): ReactElement {
  return (
    <chakra.button
      type="button"
      dir="auto"
      display="block"
      w="full"
      minH="11"
      my="-2.5"
      py="2.5"
      textAlign="start"
      overflowWrap="anywhere"
      cursor="pointer"
      onClick={onClick}
      _after={{ content: '""', position: 'absolute', inset: '0', rounded: 'l3', zIndex: 1 }}
      _focusVisible={{ outline: 'none', _after: { outline: '2px solid {colors.brand.focusRing}' } }}
    >
      {children}
    </chakra.button>
  );
}
