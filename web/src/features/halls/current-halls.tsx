import { Box, Flex, Heading, Text } from '@chakra-ui/react';
import { DoorOpen, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { hallPage } from '@/domain/halls/hall-paths';
import { useCall } from '@/lib/server/use-call';
import { Card } from '@/ui/card';
import { IconTile } from '@/ui/icon-tile';
import { LinkButton } from '@/ui/link-button';
import { Countdown } from './parts/countdown';
import { formatStart } from './hall-labels';
import { type HallState, makeUpOf, useHall } from './use-hall';

function When({ hall, phase, membership }: HallState): ReactElement {
  const makeUpClosesAtMs = makeUpOf(membership);
  if (makeUpClosesAtMs) return <>Make-up open until {formatStart(makeUpClosesAtMs)}</>;
  if (phase === 'active') {
    return (
      <>
        {hall.takeHome ? `Take-home open until ${formatStart(hall.endsAtMs)}` : 'Exam in progress'}
      </>
    );
  }
  return (
    <>
      Starts in <Countdown label="Starts in" toMs={hall.startsAtMs} />
    </>
  );
}

function CurrentHall({ id }: { id: string }): ReactElement | null {
  const { data } = useHall(id);
  if (!data) return null;
  const { hall, phase, membership } = data;
  if (!['scheduled', 'waiting', 'active'].includes(phase) && !makeUpOf(membership)) return null;
  const palette = phase === 'scheduled' || phase === 'waiting' ? 'brand' : 'green';
  return (
    <Card
      as="section"
      aria-label={hall.title}
      bg={`${palette}.subtle`}
      borderColor={`${palette}.muted`}
    >
      <Flex gap="3" align="center" wrap="wrap">
        <IconTile icon={Users} boxSize="12" bg={`${palette}.solid`} color={`${palette}.contrast`} />
        <Box flex="1 1 10rem" minW="0">
          <Heading size="md" lineClamp={2}>
            <bdi>{hall.title}</bdi>
          </Heading>
          <Text textStyle="sm" fontWeight="semibold" color={`${palette}.fg`}>
            {membership.role === 'host' ? 'Hosting' : 'Joined'} · <When {...data} />
          </Text>
        </Box>
        <LinkButton to={hallPage(id)} w={{ base: 'full', sm: 'auto' }}>
          <DoorOpen /> Open Hall
        </LinkButton>
      </Flex>
    </Card>
  );
}

/** For the dashboard: the member's halls that are running or about to start. Usually none. */
export function CurrentHalls({ exceptIds }: { exceptIds: string[] }): ReactElement {
  const { data } = useCall('halls.current', {});
  return (
    <>
      {data
        ?.filter(({ id }) => !exceptIds.includes(id))
        .map(({ id }) => (
          <CurrentHall key={id} id={id} />
        ))}
    </>
  );
}
