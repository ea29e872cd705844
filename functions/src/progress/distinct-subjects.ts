import type { Query } from 'firebase-admin/firestore';

const MAX_SUBJECTS = 100;

/**
 * Steps from each subject to the next in the index: one read a subject, however many records
 * share it. `bySubject` must be ordered by subject.
 */
export async function distinctSubjects(bySubject: Query): Promise<string[]> {
  const subjects: string[] = [];
  while (subjects.length < MAX_SUBJECTS) {
    const rest = subjects.length ? bySubject.startAfter(subjects.at(-1)) : bySubject;
    const [next] = (await rest.limit(1).select('subject').get()).docs;
    if (!next) break;
    subjects.push(next.get('subject'));
  }
  return subjects;
}
