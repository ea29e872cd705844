import { SimpleGrid } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { ClassOverview as Overview } from '@core/api/class-shapes';
import type { Loadable } from '@/lib/server/loadable';
import { Section } from '@/ui/card';
import { ListSkeleton, Loaded } from '@/ui/feedback/states';
import { ClassCard } from './class-card';

/** Leads the dashboard of someone who has a class. */
export function ClassOverview({ from }: { from: Loadable<Overview[]> }): ReactElement {
  return (
    <Section title="Your Classes">
      <Loaded from={from} skeleton={<ListSkeleton count={1} height="32" />}>
        {(classes) => (
          <SimpleGrid
            as="ul"
            columns={{ base: 1, lg: Math.min(2, classes.length) }}
            gap="3"
            alignItems="start"
          >
            {classes.map((each) => (
              <ClassCard key={each.id} overview={each} headingAs="h3" />
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Section>
  );
}
