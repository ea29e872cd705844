import type { Engine } from '@core/question';
import { useCall } from './use-call';

/** Which writer the server uses; undefined until it has said. */
export function useEngine(): Engine | undefined {
  return useCall('exams.writer', {}).data?.engine;
}
