import { HStack, Image, Span } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

/** Links to the home page. */
export function Logo({ markOnly = false }: { markOnly?: boolean }): ReactElement {
  return (
    <HStack asChild gap="2.5" minH="11" minW="11" w="fit-content" justify="center" rounded="l2">
      <Link to="/" aria-label="Studyhall home">
        <Image src="/icon.svg" alt="" boxSize="8" />
        {!markOnly && (
          <Span fontWeight="bold" textStyle="lg" letterSpacing="-0.02em">
            Studyhall
          </Span>
        )}
      </Link>
    </HStack>
  );
}
