import { Span } from '@chakra-ui/react';
import { type ReactElement, useEffect, useRef } from 'react';

/** KaTeX loads with the first formula. Until then, or if it cannot, the TeX itself is shown. */
export function Formula({ tex, block = false }: { tex: string; block?: boolean }): ReactElement {
  const ref = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    element.textContent = tex;
    import('./katex').then(
      ({ typeset }) => typeset(tex, element, block),
      (error: unknown) => console.warn('KaTeX did not load:', error),
    );
  }, [tex, block]);

  return (
    <Span
      ref={ref}
      dir="ltr"
      whiteSpace="normal"
      {...(block && {
        display: 'block',
        overflowX: 'auto',
        overflowY: 'hidden',
        position: 'relative',
      })}
    />
  );
}
