import { Flex, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Attempt } from '@core/attempt';
import { AccuracyTip } from '@/ui/accuracy-tip';

type Written = Pick<Attempt, 'engine' | 'generationMethod'>;

function describeWriter({ engine, generationMethod }: Written): string {
  if (engine === 'openai') return 'Written by an AI model.';
  return generationMethod === 'sample-questions'
    ? "The sample paper's own questions, as read by the built-in writer."
    : 'Recall questions, written from the file by the built-in writer.';
}

/** Says who wrote an exam's questions, and so what to expect of them. */
export function WriterNote({ exam }: { exam: Written }): ReactElement {
  return (
    <Flex align="center" gap="1">
      <Text textStyle="sm" color="fg.muted">
        {describeWriter(exam)}
      </Text>
      <AccuracyTip />
    </Flex>
  );
}
