import { Center, type CenterProps } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';

export function IconTile({
  icon: Icon,
  ...props
}: CenterProps & { icon: LucideIcon }): ReactElement {
  return (
    <Center
      boxSize="10"
      flexShrink="0"
      rounded="l2"
      bg="colorPalette.subtle"
      color="colorPalette.fg"
      {...props}
    >
      <Icon size="50%" />
    </Center>
  );
}
