import { Flex, HStack, Text } from '@chakra-ui/react';
import { CircleAlert, CloudCheck, CloudOff, CloudUpload, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LiveAnswerSheet } from '@/lib/sitting/use-answer-sheet';

const LOOKS = {
  saved: { Icon: CloudCheck, text: 'Saved', color: 'fg.success' },
  saving: { Icon: CloudUpload, text: 'Saving...', color: 'fg.muted' },
  local: { Icon: CloudOff, text: 'On this device', color: 'fg.warning' },
  refused: { Icon: CircleAlert, text: 'Answer refused', color: 'fg.error' },
};

function stateOf({ isSaved, refusedIds }: LiveAnswerSheet, connected: boolean): keyof typeof LOOKS {
  if (refusedIds.length > 0) return 'refused';
  if (isSaved) return 'saved';
  return connected ? 'saving' : 'local';
}

export function SaveStatus({
  sheet,
  connected,
}: {
  sheet: LiveAnswerSheet;
  connected: boolean;
}): ReactElement {
  const { Icon, text, color } = LOOKS[stateOf(sheet, connected)];
  return (
    <HStack gap="1.5" textStyle="sm" color={color} whiteSpace="nowrap">
      <Icon size={16} />
      <span>{text}</span>
    </HStack>
  );
}

export function OfflineBanner({ hasDeadline }: { hasDeadline: boolean }): ReactElement {
  return (
    <Flex
      role="alert"
      gap="3"
      px="4"
      py="2.5"
      align="center"
      justify="center"
      bg="orange.solid"
      color="orange.contrast"
      _icon={{ flexShrink: 0 }}
    >
      <WifiOff size={20} />
      <Text textStyle="sm">
        <b>You are offline.</b> Your answers are kept on this device
        {hasDeadline
          ? '. Reconnect before time is up for them to count.'
          : ' and sent when you reconnect.'}
      </Text>
    </Flex>
  );
}
