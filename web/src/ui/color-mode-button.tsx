import { IconButton } from '@chakra-ui/react';
import { Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { colorMode, toggleColorMode } from '@/lib/color-mode';
import { useStore } from '@/lib/store';

export function ColorModeButton(): ReactElement {
  const isDark = useStore(colorMode) === 'dark';
  return (
    <IconButton
      variant="ghost"
      aria-label={`Switch to ${isDark ? 'light' : 'dark'} theme`}
      onClick={toggleColorMode}
    >
      {isDark ? <Sun /> : <Moon />}
    </IconButton>
  );
}
