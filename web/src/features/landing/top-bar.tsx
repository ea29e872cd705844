import { Box, Button, Flex, IconButton } from '@chakra-ui/react';
import { Menu, X } from 'lucide-react';
import { type MouseEvent, type ReactElement, useRef, useState } from 'react';
import { scrollToElement } from '@/lib/scroll-to';
import { SIGN_IN_PATH } from '@/lib/session';
import { ColorModeButton } from '@/ui/color-mode-button';
import { LinkButton } from '@/ui/link-button';
import { Logo } from '@/ui/logo';
import { COLUMN, SIGN_UP_PATH } from './band';

const SECTIONS = [
  { id: 'how-it-works', label: 'How It Works' },
  { id: 'features', label: 'Features' },
];

function goToSection(event: MouseEvent, id: string): void {
  event.preventDefault();
  const section = document.getElementById(id);
  section?.querySelector('h2')?.focus({ preventScroll: true });
  scrollToElement(section);
}

export function TopBar(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  return (
    <Box
      as="header"
      position="sticky"
      top="0"
      zIndex="sticky"
      bg="bg.panel"
      borderBottomWidth="1px"
      onKeyDown={({ key }) => {
        if (key !== 'Escape' || !isOpen) return;
        setOpen(false);
        toggle.current?.focus();
      }}
    >
      <Flex {...COLUMN} h="16" gap="1" align="center">
        <Box flex="1">
          <Logo />
        </Box>
        <ColorModeButton />
        <IconButton
          ref={toggle}
          hideFrom="md"
          variant="ghost"
          aria-label="Menu"
          aria-expanded={isOpen}
          aria-controls="site-menu"
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? <X /> : <Menu />}
        </IconButton>
        <Flex
          as="nav"
          id="site-menu"
          aria-label="Main"
          gap="2"
          mdDown={{
            display: isOpen ? 'flex' : 'none',
            flexDirection: 'column',
            position: 'absolute',
            top: 'full',
            insetX: '0',
            p: '4',
            bg: 'bg.panel',
            borderYWidth: '1px',
            shadow: 'lg',
          }}
          onClick={() => setOpen(false)}
        >
          {SECTIONS.map(({ id, label }) => (
            <Button key={id} asChild variant="ghost">
              <a href={`#${id}`} onClick={(event) => goToSection(event, id)}>
                {label}
              </a>
            </Button>
          ))}
          <LinkButton to={SIGN_IN_PATH} variant="outline">
            Login
          </LinkButton>
          <LinkButton to={SIGN_UP_PATH}>Start Free</LinkButton>
        </Flex>
      </Flex>
    </Box>
  );
}
