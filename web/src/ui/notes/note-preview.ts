import { NOTE } from '@core/note';
import { splitSegments, type TextSegment } from '@core/text-segments';

/** Enough to fill a preview once the markup is gone. */
const SOURCE_LENGTH = 2000;

function withoutMarkup(markdown: string): string {
  return markdown
    .replace(/^[\s|:-]*-{3,}[\s|:-]*$/gm, '')
    .replace(/^#{1,6} +(.*?)[.:]?$/gm, '$1:')
    .replace(/^[ >]*(?:[-*+] +(?:\[[ x]\] )?)?/gm, '')
    .replace(/!?\[([^\]\n]*)\]\([^)\n]*\)/g, '$1')
    .replace(/(?<!\\)(?:\*\*|__|~~|```\w*|[`|]|\*(?=\S)|(?<=\S)\*)/g, '')
    .replace(/\\([`*_<>|~#&.+=-])/g, '$1')
    .replace(/&#(91|93);/g, (_, code: string) => String.fromCharCode(Number(code)))
    .replace(/\s+/g, ' ')
    .trim();
}

/** The start of a note as a line of prose and maths. A formula is kept whole or left out. */
export function notePreview(markdown: string): TextSegment[] {
  const preview: TextSegment[] = [];
  let room: number = NOTE.previewLength;
  for (const { kind, text } of splitSegments(withoutMarkup(markdown.slice(0, SOURCE_LENGTH)))) {
    const isMaths = kind === 'math' || kind === 'math-block';
    const characters = [...text];
    if (characters.length > room) {
      const start = isMaths ? '' : characters.slice(0, room).join('').trimEnd();
      return [...preview, { kind: 'text', text: `${start}…` }];
    }
    preview.push({ kind: isMaths ? 'math' : 'text', text });
    room -= characters.length;
  }
  return preview;
}
