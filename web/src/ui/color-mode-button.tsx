import { IconButton, Span } from '@chakra-ui/react';
import { Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';

/** It holds no state, so that it works on the prerendered landing page. See `lib/color-mode.ts`. */
export function ColorModeButton(): ReactElement {
  return (
    <IconButton variant="ghost" data-toggles-color-mode>
      <Span display="flex" _dark={{ display: 'none' }}>
        <Moon role="img" aria-label="Switch to dark theme" />
      </Span>
      <Span display="none" _dark={{ display: 'flex' }}>
        <Sun role="img" aria-label="Switch to light theme" />
      </Span>
    </IconButton>
  );
}
