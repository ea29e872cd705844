import { Tabs } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface TabSetProps {
  label: string;
  tabs: { label: string; content: ReactNode }[];
}

export function TabSet({ label, tabs }: TabSetProps): ReactElement {
  return (
    <Tabs.Root defaultValue="0" lazyMount>
      <Tabs.List aria-label={label} w="full">
        {tabs.map((tab, index) => (
          <Tabs.Trigger
            key={index}
            value={String(index)}
            flex={{ base: '1 1 auto', md: 'none' }}
            justifyContent="center"
            px={{ base: '2', md: '4' }}
            lineHeight="shorter"
            fontWeight="semibold"
          >
            {tab.label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {tabs.map((tab, index) => (
        <Tabs.Content key={index} value={String(index)}>
          {tab.content}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
