import { Flex, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { AccuracyTip } from '@/ui/accuracy-tip';
import { describeWriter, type Written } from './describe-writer';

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
