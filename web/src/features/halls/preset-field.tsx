import { Button, Flex, Input } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { FormField } from '@/ui/form-field';

interface PresetFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  presets: readonly number[];
  placeholder?: string;
  hint?: string;
  error?: string;
}

/** A whole number: typed, or picked from the usual ones. */
export function PresetField({
  value,
  onChange,
  presets,
  placeholder,
  ...field
}: PresetFieldProps): ReactElement {
  return (
    <FormField {...field}>
      <Flex gap="1.5" w="full">
        <Input
          flex="1"
          minW="0"
          inputMode="numeric"
          maxLength={4}
          placeholder={placeholder}
          value={value}
          onChange={(event) => onChange(event.target.value.replace(/\D/g, ''))}
        />
        {presets.map(String).map((preset) => (
          <Button
            key={preset}
            variant={preset === value ? 'solid' : 'outline'}
            aria-pressed={preset === value}
            aria-label={`${field.label}: ${preset}`}
            px="0"
            w={{ base: '11', md: '14' }}
            onClick={() => onChange(preset)}
          >
            {preset}
          </Button>
        ))}
      </Flex>
    </FormField>
  );
}
