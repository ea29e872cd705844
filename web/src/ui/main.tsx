import { Box, type BoxProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';

/** Where the skip link and a navigation put the focus. */
export const MAIN_LANDMARK = { id: 'main', tabIndex: -1 };

export function Main(props: BoxProps): ReactElement {
  return <Box as="main" {...MAIN_LANDMARK} minW="0" {...props} />;
}
