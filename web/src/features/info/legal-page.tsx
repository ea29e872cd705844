import { Box, Flex, List, Stack, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { operator } from '@/lib/operator';
import { Card, Section } from '@/ui/card';
import { PageHeader } from '@/ui/page-header';
import { SupportEmail } from '@/ui/support-email';
import { TextLink } from '@/ui/text-link';

const LAST_UPDATED = 'December 2026';

const PAGES = [
  { to: '/terms', title: 'Terms of Service' },
  { to: '/privacy', title: 'Privacy Policy' },
  { to: '/cookies', title: 'Cookie Policy' },
] as const;

export interface Clause {
  title: string;
  paragraphs?: string[];
  items?: string[];
}

export const OPERATOR_NAME = operator.name ?? 'the operator of this site';

function ClauseSection({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Section title={title}>
      <Stack gap="3" mt="-2" color="fg.muted" lineHeight="tall">
        {children}
      </Stack>
    </Section>
  );
}

interface LegalPageProps {
  title: (typeof PAGES)[number]['title'];
  clauses: Clause[];
}

export function LegalPage({ title, clauses }: LegalPageProps): ReactElement {
  return (
    <Box maxW="3xl" mx="auto">
      <PageHeader
        title={title}
        description={`Last updated ${LAST_UPDATED}`}
        back={{ to: '/', label: 'Back to Home' }}
      />
      <Card as="article" display="grid" gap="8" p={{ base: '4', md: '8' }}>
        {clauses.map(({ title: heading, paragraphs, items }) => (
          <ClauseSection key={heading} title={heading}>
            {paragraphs?.map((paragraph) => (
              <Text key={paragraph}>{paragraph}</Text>
            ))}
            {items && (
              <List.Root ps="5" gap="2">
                {items.map((item) => (
                  <List.Item key={item}>{item}</List.Item>
                ))}
              </List.Root>
            )}
          </ClauseSection>
        ))}
        <ClauseSection title="Contact">
          <Text>
            Write to {OPERATOR_NAME} at <SupportEmail />
            {operator.address && ` or ${operator.address}`}, or use the{' '}
            <TextLink to="/contact">contact form</TextLink>.
          </Text>
        </ClauseSection>
      </Card>
      <Flex as="nav" aria-label="Other policies" gap="6" mt="3" justify="center" textStyle="sm">
        {PAGES.filter((other) => other.title !== title).map((other) => (
          <TextLink key={other.to} to={other.to} standalone>
            {other.title}
          </TextLink>
        ))}
      </Flex>
    </Box>
  );
}
