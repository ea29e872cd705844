import { Box, Grid, Link, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { operator } from '@/lib/operator';
import { Logo } from '@/ui/logo';
import { TextLink } from '@/ui/text-link';
import { COLUMN } from './band';

const PAGES = [
  { to: '/help', label: 'Help' },
  { to: '/contact', label: 'Contact' },
  { to: '/terms', label: 'Terms' },
  { to: '/privacy', label: 'Privacy' },
  { to: '/cookies', label: 'Cookies' },
];

const QUIET = { variant: 'plain', color: 'fg.muted', textStyle: 'sm', minH: '11' } as const;

function LinkGroup({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Box as="nav" aria-label={label}>
      <Text fontWeight="semibold" textStyle="sm" py={{ base: '1', md: '3' }}>
        {label}
      </Text>
      <SimpleGrid columns={3}>{children}</SimpleGrid>
    </Box>
  );
}

export function Footer(): ReactElement {
  return (
    <Box as="footer" bg="bg.panel" borderTopWidth="1px">
      <Grid
        {...COLUMN}
        py="10"
        gap={{ base: '6', md: '10' }}
        templateColumns={{ md: '4fr 3fr 3fr' }}
      >
        <Box>
          <Logo />
          <Text textStyle="sm" color="fg.muted" mt="1">
            Practice exams from your own course files.
          </Text>
          {operator.name && (
            <Text textStyle="sm" color="fg.muted" mt="1">
              Operated by {operator.name}
            </Text>
          )}
        </Box>
        <LinkGroup label="Support and legal">
          {PAGES.map(({ to, label }) => (
            <TextLink key={to} to={to} standalone {...QUIET}>
              {label}
            </TextLink>
          ))}
        </LinkGroup>
        <LinkGroup label="Social">
          {operator.socialLinks.map(({ name, url }) => (
            <Link key={name} href={url} target="_blank" rel="noreferrer" {...QUIET}>
              {name}
            </Link>
          ))}
        </LinkGroup>
      </Grid>
    </Box>
  );
}
