import { Box, Flex, Skeleton, Text } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Card, LinkCard } from './card';
import { IconTile } from './icon-tile';

interface StatProps {
  label: string;
  /** Undefined shows a skeleton. */
  value: ReactNode;
  icon: LucideIcon;
  to?: string;
}

export function Stat({ label, value, icon, to }: StatProps): ReactElement {
  const content = (
    <Flex gap="2" justify="space-between" align="flex-start">
      <Box minW="0">
        <Text textStyle="sm" color="fg.muted" fontWeight="medium">
          {label}
        </Text>
        {value === undefined ? (
          <Skeleton h="7" w="12" mt="2" />
        ) : (
          <Text textStyle="2xl" fontWeight="bold" mt="1" fontVariantNumeric="tabular-nums">
            {value}
          </Text>
        )}
      </Box>
      <IconTile icon={icon} boxSize={{ base: '8', md: '10' }} />
    </Flex>
  );
  return to ? <LinkCard to={to}>{content}</LinkCard> : <Card>{content}</Card>;
}
