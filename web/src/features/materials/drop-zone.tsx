import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Camera, CloudUpload, FolderOpen } from 'lucide-react';
import { type ChangeEvent, type DragEvent, type ReactElement, useRef, useState } from 'react';
import { MEGABYTE, UPLOAD } from '@core/limits';
import { IconTile } from '@/ui/icon-tile';

const ACCEPT = UPLOAD.extensions.map((extension) => `.${extension}`).join(',');

export function DropZone({ onFiles }: { onFiles: (files: File[]) => void }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const camera = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);

  function onPick({ target }: ChangeEvent<HTMLInputElement>): void {
    onFiles([...(target.files ?? [])]);
    // Otherwise picking the same file again would not be a change.
    target.value = '';
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }

  return (
    <Stack
      align="center"
      justify="center"
      textAlign="center"
      gap="1"
      px="4"
      py={{ base: '5', md: '8' }}
      rounded="xl"
      borderWidth="2px"
      borderStyle="dashed"
      borderColor={isOver ? 'brand.border' : 'border.emphasized'}
      bg={isOver ? 'brand.subtle' : 'bg.subtle'}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <IconTile icon={CloudUpload} boxSize="12" rounded="full" mb="1" bg="brand.muted" />
      <Text fontWeight="semibold">Drop files here, or choose them</Text>
      <Text textStyle="sm" color="fg.muted">
        PDF, Word, PowerPoint, text or photos, up to {UPLOAD.maxBytes / MEGABYTE} MB each
      </Text>
      <Flex
        gap="2"
        mt="3"
        w="full"
        direction={{ base: 'column', sm: 'row' }}
        wrap="wrap"
        justify="center"
      >
        <Button variant="outline" onClick={() => picker.current?.click()}>
          <FolderOpen /> Choose Files
        </Button>
        <Button
          variant="outline"
          css={{ '@media (pointer: fine) and (min-width: 64rem)': { display: 'none' } }}
          onClick={() => camera.current?.click()}
        >
          <Camera /> Photograph Notes
        </Button>
      </Flex>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept={ACCEPT}
        aria-label="Files to upload"
        onChange={onPick}
      />
      <input
        ref={camera}
        type="file"
        hidden
        accept="image/jpeg,image/png"
        capture="environment"
        aria-label="Photo of your notes"
        onChange={onPick}
      />
    </Stack>
  );
}
