import type { ReactElement } from 'react';
import { ResultsPage } from '@/features/exams/results-page';

export function ResultsRoute(): ReactElement {
  return <ResultsPage />;
}
