import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { ErrorState, PageSpinner } from '@/ui/states';
import { RemovedState } from '../removed-state';
import { useHall } from '../use-hall';
import { HallDetail } from './hall-detail';
import { OutsiderView } from './outsider-view';

export function HallPage(): ReactElement {
  const { id = '' } = useParams();
  const { data, error, retry, isRemoved, fromCache } = useHall(id);
  if (isRemoved) return <RemovedState />;
  if (error) return <ErrorState titleAs="h1" error={error} onRetry={retry} />;
  if (data === undefined) return <PageSpinner />;
  if (data === null) return <OutsiderView id={id} />;
  return <HallDetail key={id} {...data} fromCache={fromCache} />;
}
