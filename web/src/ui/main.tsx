import { Box, type BoxProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';

/** The page's main landmark: where the skip link and a navigation put the focus. */
export function Main(props: BoxProps): ReactElement {
  return <Box as="main" id="main" tabIndex={-1} minW="0" {...props} />;
}
