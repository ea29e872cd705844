import { Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { ClassOverview, HallNews } from '@core/api/class-shapes';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { TextLink } from '@/ui/text-link';
import { classPage } from './class-paths';
import { byUrgency, HallRow } from './hall-row';
import { Rows } from './rows';

const MOST_HALLS = 4;

export function hallsOnCard({ halls }: ClassOverview): HallNews[] {
  return halls.toSorted(byUrgency).slice(0, MOST_HALLS);
}

export function ClassCard({
  overview,
  headingAs,
}: {
  overview: ClassOverview;
  headingAs: 'h2' | 'h3';
}): ReactElement {
  const { id, name, role, archived, halls } = overview;
  return (
    <Card as="li" py="3">
      <Flex align="center" justify="space-between" gap="3">
        <Heading as={headingAs} size="md" minW="0" overflowWrap="anywhere">
          <TextLink to={classPage(id)} standalone>
            <bdi>{name}</bdi>
          </TextLink>
        </Heading>
        <Badge flexShrink="0">
          {archived ? 'Archived' : role === 'teacher' ? 'Teaching' : 'Student'}
        </Badge>
      </Flex>
      {halls.length > 0 && (
        <Rows>
          {hallsOnCard(overview).map((hall) => (
            <HallRow key={hall.id} hall={hall} />
          ))}
        </Rows>
      )}
      {halls.length > MOST_HALLS && (
        <TextLink to={classPage(id)} standalone textStyle="sm">
          See all of its halls
        </TextLink>
      )}
      {halls.length === 0 && !archived && (
        <Text textStyle="sm" color="fg.muted" pb="1">
          No exam has been set yet.
        </Text>
      )}
    </Card>
  );
}
