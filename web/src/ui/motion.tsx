import { LazyMotion, MotionConfig } from 'framer-motion';
import type { ReactElement, ReactNode } from 'react';

const loadFeatures = (): Promise<typeof import('./motion-features').features> =>
  import('./motion-features').then(({ features }) => features);

/** Wraps `m.*` elements. The animation code arrives later, so nothing may need it to be visible. */
export function Motion({ children }: { children: ReactNode }): ReactElement {
  return (
    <LazyMotion features={loadFeatures} strict>
      <MotionConfig reducedMotion="user">{children}</MotionConfig>
    </LazyMotion>
  );
}
