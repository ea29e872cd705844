import { type SystemStyleObject, useChakraContext } from '@chakra-ui/react';
import { css, jsx, type SerializedStyles } from '@emotion/react';
import type { ComponentProps, JSX, ReactElement } from 'react';

/**
 * A plain element whose styles are worked out once. A Chakra component sorts its props, then merges
 * and hashes its styles, at every render: too slow for what an exam renders while a tap waits.
 */
export function prestyled<Tag extends keyof JSX.IntrinsicElements>(
  tag: Tag,
  styles: SystemStyleObject,
): (props: ComponentProps<Tag>) => ReactElement {
  let serialized: SerializedStyles | undefined;
  const stylesIn = (theme: ReturnType<typeof useChakraContext>): SerializedStyles =>
    (serialized ??= css(theme.css(styles)));
  return function Prestyled(props) {
    return jsx(tag, { ...props, css: stylesIn(useChakraContext()) });
  };
}
