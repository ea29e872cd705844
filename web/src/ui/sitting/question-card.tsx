import { Box, Center, Heading, Stack } from '@chakra-ui/react';
import { m, useReducedMotion } from 'framer-motion';
import { Check } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactElement, useEffect, useId, useRef } from 'react';
import { optionLetter, type ShownQuestion } from '@core/question';
import { Badge } from '../badge';
import { Card } from '../card';
import { Choice } from '../choice';
import { RichText } from '../rich-text';

interface OptionListProps {
  options: string[];
  chosen: number | undefined;
  onChoose: (option: number) => void;
  disabled?: boolean;
  labelledBy: string;
}

interface OptionProps {
  option: string;
  index: number;
  name: string;
  checked: boolean;
  disabled?: boolean;
}

/** The group listens for changes, so that a tap draws only the options that it changes. */
const leaveToGroup = (): void => undefined;

const Option = memo(function Option({ option, index, ...input }: OptionProps): ReactElement {
  const { checked } = input;
  return (
    <Choice
      input={{ ...input, value: index, onChange: leaveToGroup }}
      minH="14"
      py="3"
      rounded="xl"
    >
      <Center
        boxSize="8"
        flexShrink="0"
        rounded="full"
        textStyle="sm"
        fontWeight="semibold"
        bg={checked ? 'brand.solid' : 'bg.muted'}
        color={checked ? 'brand.contrast' : 'fg.muted'}
      >
        {optionLetter(index)}
      </Center>
      <RichText>{option}</RichText>
      <Box color="brand.fg" w="5" flexShrink="0">
        {checked && <Check size={20} />}
      </Box>
    </Choice>
  );
});

function OptionList({
  options,
  chosen,
  onChoose,
  disabled,
  labelledBy,
}: OptionListProps): ReactElement {
  const name = useId();
  return (
    <Stack
      role="radiogroup"
      aria-labelledby={labelledBy}
      gap="2.5"
      onChange={({ target }) =>
        target instanceof HTMLInputElement && onChoose(Number(target.value))
      }
    >
      {options.map((option, index) => (
        <Option key={index} {...{ option, index, name, disabled }} checked={index === chosen} />
      ))}
    </Stack>
  );
}

/** A topic such as "Osmosis in Plants" would point to the option that it names. */
function topicIsHint({ topic, options }: ShownQuestion): boolean {
  return options.some(
    (option) => option.length > 2 && topic.toLowerCase().includes(option.toLowerCase()),
  );
}

const Stem = memo(function Stem({
  question,
  id,
}: {
  question: ShownQuestion;
  id: string;
}): ReactElement {
  const stem = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    stem.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, []);

  return (
    <>
      {!topicIsHint(question) && <Badge mb="3">{question.topic}</Badge>}
      <Heading
        ref={stem}
        id={id}
        tabIndex={-1}
        fontSize={{ base: 'lg', md: 'xl' }}
        lineHeight="1.5"
        fontWeight="medium"
        letterSpacing="normal"
        mb={{ base: '5', md: '7' }}
      >
        <RichText>{question.question}</RichText>
      </Heading>
    </>
  );
});

interface QuestionCardProps extends Omit<OptionListProps, 'options' | 'labelledBy'> {
  question: ShownQuestion;
  /** Read out before the question, such as "Question 2 of 10". */
  position: string;
  onMove: (step: 1 | -1) => void;
}

/** Give it the question's id as its key: it takes the focus when it appears. */
export function QuestionCard({
  question,
  position,
  onMove,
  ...list
}: QuestionCardProps): ReactElement {
  const stemId = useId();
  const isStill = useReducedMotion();

  function onKeyDown(event: KeyboardEvent): void {
    if (list.disabled || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const option = question.options.findIndex((_, index) =>
      [optionLetter(index), String(index + 1)].includes(key),
    );
    // On a radio button, the arrow keys keep their usual job of moving between options.
    const isOnOption = event.target instanceof HTMLInputElement;
    if (option >= 0) list.onChoose(option);
    else if (key === 'ENTER' || (key === 'ARROWRIGHT' && !isOnOption)) onMove(1);
    else if (key === 'ARROWLEFT' && !isOnOption) onMove(-1);
    else return;
    event.preventDefault();
  }

  return (
    <m.div
      // A whole transform, unlike `y`, is animated off the main thread, where taps are waiting.
      animate={{ opacity: [0.4, 1], transform: ['translateY(8px)', 'translateY(0px)'] }}
      transition={{ duration: isStill ? 0 : 0.18 }}
      onKeyDown={onKeyDown}
    >
      <Card role="group" aria-label={position} p={{ base: '4', md: '8' }}>
        <Stem question={question} id={stemId} />
        <OptionList options={question.options} labelledBy={stemId} {...list} />
      </Card>
    </m.div>
  );
}
