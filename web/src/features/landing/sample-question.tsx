import { Box, Button, Center, Flex, Stack, Text } from '@chakra-ui/react';
import { Check, FileText, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Card } from '@/ui/card';

const KEY = 'Stomata';
const OPTIONS = ['Xylem vessels', KEY, 'Root hairs', 'Sieve tubes'];

/** Shows the product's promise instead of describing it: answer, and see where the answer is from. */
export function SampleQuestion(): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const verdict = chosen === KEY ? 'Correct. Here is why:' : `The answer is ${KEY}. Here is why:`;
  return (
    <Card as="section" aria-label="An example question" shadow="xl" p={{ base: '4', md: '6' }}>
      <Text textStyle="sm" fontWeight="semibold" color="brand.fg">
        Try an example
      </Text>
      <Text textStyle="lg" fontWeight="semibold" mt="1" mb="4">
        Through which structures does carbon dioxide enter a leaf?
      </Text>
      <Stack gap="2">
        {OPTIONS.map((option, index) => {
          const isRight = chosen !== undefined && option === KEY;
          const isMarked = isRight || option === chosen;
          const Mark = isRight ? Check : X;
          return (
            <Button
              key={option}
              variant={isMarked ? 'surface' : 'outline'}
              colorPalette={isMarked ? (isRight ? 'green' : 'red') : 'brand'}
              size="lg"
              px="3"
              gap="3"
              justifyContent="flex-start"
              fontWeight="medium"
              aria-pressed={option === chosen}
              onClick={() => setChosen(option)}
            >
              <Center as="span" aria-hidden boxSize="7" rounded="full" bg="bg.muted" textStyle="sm">
                {isMarked ? <Mark /> : 'ABCD'[index]}
              </Center>
              {option}
            </Button>
          );
        })}
      </Stack>
      <Box mt="4" p="3" rounded="l2" bg="brand.subtle" textStyle="sm" aria-live="polite">
        <Text fontWeight="semibold">{chosen ? verdict : 'Answer to reveal the source:'}</Text>
        <Text mt="1">
          “Carbon dioxide diffuses into the leaf through tiny pores called{' '}
          {chosen ? <strong>stomata</strong> : '_______'}.”
        </Text>
        <Flex mt="2" gap="1.5" align="center" color="brand.fg" fontWeight="medium">
          <FileText size={16} /> Plant Biology.pdf, page 12
        </Flex>
      </Box>
    </Card>
  );
}
