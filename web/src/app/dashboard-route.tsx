import { SimpleGrid } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { hallsOnCard } from '@/features/classes/class-card';
import { ClassOverview } from '@/features/classes/class-overview';
import { useCurrentClasses } from '@/features/classes/use-current-classes';
import { CurrentCourses } from '@/features/courses/current-courses';
import { DashboardPage } from '@/features/dashboard/dashboard-page';
import { InProgressExams } from '@/features/exams/lists/in-progress-exams';
import { RecentExams } from '@/features/exams/lists/recent-exams';
import { CurrentHalls } from '@/features/halls/current-halls';
import { DueCard } from '@/features/practice/due-card';

export function DashboardRoute(): ReactElement {
  const classes = useCurrentClasses();
  const classHalls = classes?.data?.flatMap(hallsOnCard) ?? [];
  return (
    <DashboardPage
      today={
        <>
          {classes && <ClassOverview from={classes} />}
          <CurrentHalls exceptIds={classHalls.map(({ id }) => id)} />
          <CurrentCourses />
          <DueCard />
        </>
      }
    >
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="3" alignItems="start">
        <InProgressExams />
        <RecentExams />
      </SimpleGrid>
    </DashboardPage>
  );
}
