import { IconButton } from '@chakra-ui/react';
import { Info } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Tooltip } from './tooltip';

const WARNING =
  'AI-generated questions may occasionally be incorrect. Please verify answers with your course materials.';

/** Opens on a tap too, since a phone cannot hover. */
export function AccuracyTip(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Tooltip
      content={WARNING}
      open={open}
      onOpenChange={(change) => setOpen(change.open)}
      closeOnClick={false}
      closeOnPointerDown={false}
    >
      <IconButton
        variant="ghost"
        aria-label="About generated questions"
        onClick={() => setOpen(true)}
      >
        <Info />
      </IconButton>
    </Tooltip>
  );
}
