import { type BadgeProps, Badge as ChakraBadge, Span } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';

/** Grey unless given a `colorPalette`. Long text is cut short. */
export function Badge({
  icon: Icon,
  children,
  ...props
}: BadgeProps & { icon?: LucideIcon }): ReactElement {
  return (
    <ChakraBadge colorPalette="gray" _icon={{ flexShrink: 0 }} {...props}>
      {Icon && <Icon size={13} />}
      <Span truncate dir="auto">
        {children}
      </Span>
    </ChakraBadge>
  );
}
