import { Box, type BoxProps, Heading, Text } from '@chakra-ui/react';
import { type ReactElement, useId } from 'react';

export const COLUMN = { maxW: '6xl', mx: 'auto', px: { base: '4', md: '8' } };

/** A full-width section of the page, under a centred heading. */
export function Band({
  title,
  lead,
  children,
  ...props
}: BoxProps & { title: string; lead: string }): ReactElement {
  const headingId = useId();
  return (
    <Box as="section" aria-labelledby={headingId} py={{ base: '12', md: '20' }} {...props}>
      <Box {...COLUMN}>
        <Box textAlign="center" maxW="2xl" mx="auto" mb={{ base: '7', md: '12' }}>
          <Heading
            id={headingId}
            size={{ base: '3xl', md: '4xl' }}
            fontWeight="bold"
            textWrap="balance"
            tabIndex={-1}
          >
            {title}
          </Heading>
          <Text color="fg.muted" textStyle={{ md: 'lg' }} mt="3" textWrap="balance">
            {lead}
          </Text>
        </Box>
        {children}
      </Box>
    </Box>
  );
}
