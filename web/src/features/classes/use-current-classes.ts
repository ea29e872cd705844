import { where } from 'firebase/firestore';
import type { ClassOverview } from '@core/api/class-shapes';
import { type Enrolment, enrolmentsPath } from '@core/classes/class';
import { useCall } from '@/lib/server/use-call';
import { useCollection } from '@/lib/server/use-listener';
import { useMember } from '@/lib/session/use-member';
import type { Loadable } from '@/lib/server/loadable';

/** The member's classes that are not archived. Someone who has no class makes no call, and gets null. */
export function useCurrentClasses(): Loadable<ClassOverview[]> | null {
  const enrolments = useCollection<Enrolment>(
    enrolmentsPath(useMember().uid),
    where('role', 'in', ['teacher', 'student']),
  );
  const hasClass = Boolean(enrolments.data?.length);
  const overview = useCall('classes.overview', hasClass ? {} : null);
  const current = overview.data?.filter(({ archived }) => !archived);
  return !hasClass || current?.length === 0 ? null : { ...overview, data: current };
}
