import { Button, Center } from '@chakra-ui/react';
import type { ReactElement } from 'react';

/** Stands under a page's list while there is more of it. */
export function ShowMore({ onClick }: { onClick: () => void }): ReactElement {
  return (
    <Center mt="5">
      <Button variant="outline" onClick={onClick}>
        Show More
      </Button>
    </Center>
  );
}
