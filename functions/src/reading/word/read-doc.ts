import { pictureSpans } from '../pictures';
import type { Content, ReadOptions } from '../reader';
import { checkTextLength, damagedFile, passwordProtected, unsupportedFile } from '../refusals';
import { decodeAs } from '../text/decode-text';
import { openCompoundFile } from '../office/compound-file';
import {
  paragraphSettings,
  PROPERTY,
  readFormatting,
  runSettings,
  type Properties,
  type Stretch,
} from './doc-properties';
import { readFonts, readListTables, readStyleSheet } from './doc-tables';
import { wordContent } from './read-docx';
import { appendRow, embeddedObject, isFormulaField, pictureElement } from './word-elements';
import { element, type XmlNode } from '../office/xml';

/** Where the file's header says that each table is. */
const TABLES = {
  styles: 0xa2,
  characters: 0xfa,
  paragraphs: 0x102,
  fonts: 0x112,
  pieces: 0x1a2,
  listDefinitions: 0x2e2,
  lists: 0x2ea,
};
/** The text is one sequence of these stories, and the header has each one's length from 0x4C on. */
const STORIES = [
  'body',
  'footnotes',
  'headers',
  'macros',
  'comments',
  'endnotes',
  'textBoxes',
] as const;
const FIRST_WORD_97_VERSION = 0xc0;
const ENCRYPTED = 0x0100;
const USES_SECOND_TABLE = 0x0200;
const ONE_BYTE_PIECE = 0x40000000;
const [CELL_END, FIELD_START, FIELD_RESULT, FIELD_END] = ['\x07', '\x13', '\x14', '\x15'];
const PICTURE = '\x01';
const REPLACED: Record<string, string> = { '\v': '\n', '\x1e': '-', '\x02': '' };

interface Source {
  text: string;
  /** Each character's byte position, by which its formatting is found. */
  positions: number[];
  fonts: string[];
  paragraphAt(position: number): Stretch | undefined;
  runAt(position: number): Stretch | undefined;
}

function readPieces(document: Buffer, table: Buffer): Pick<Source, 'text' | 'positions'> {
  let at = 0;
  while (table.readUInt8(at) === 1) at += 3 + table.readUInt16LE(at + 1);
  const pieces = table.subarray(at + 5);
  const count = Math.floor((pieces.length - 4) / 12);
  const positions: number[] = [];
  let text = '';
  for (let index = 0; index < count; index += 1) {
    const length = pieces.readUInt32LE(4 * index + 4) - pieces.readUInt32LE(4 * index);
    const place = pieces.readUInt32LE(4 * (count + 1) + 8 * index + 2);
    const [start, width] = place & ONE_BYTE_PIECE ? [(place ^ ONE_BYTE_PIECE) / 2, 1] : [place, 2];
    if (length < 0 || start + length * width > document.length) throw damagedFile();
    checkTextLength(text.length + length);
    const bytes = document.subarray(start, start + length * width);
    text += width === 1 ? decodeAs(bytes, 'windows-1252') : bytes.toString('utf16le');
    for (let offset = 0; offset < length; offset += 1) positions.push(start + offset * width);
  }
  return { text, positions };
}

interface Run {
  text: string;
  format?: Stretch;
  /** What stands in place of text. */
  drawing?: XmlNode;
}

function toRun({ text, format, drawing }: Run, fonts: string[]): XmlNode {
  const properties = format?.properties ?? new Map<number, number>();
  const symbol = properties.get(PROPERTY.symbol);
  const content =
    symbol === undefined
      ? { ...element('t'), text }
      : element('sym', [], {
          font: fonts[symbol & 0xffff] ?? '',
          char: (symbol >>> 16).toString(16),
        });
  return element('r', [runSettings(properties, fonts), drawing ?? content]);
}

/** A story's paragraphs and table rows, as a DOCX would hold them. */
function readStory(source: Source, start: number, end: number): XmlNode[] {
  const nodes: XmlNode[] = [];
  const fields: ('code' | 'result')[] = [];
  let fieldCode = '';
  let runs: Run[] = [];
  let cell: XmlNode[] = [];
  let row: XmlNode[][] = [];

  function endParagraph(mark: string, format: Stretch | undefined): void {
    const properties: Properties = format?.properties ?? new Map<number, number>();
    const paragraph = element('p', [
      paragraphSettings(properties, format?.style),
      ...runs.map((run) => toRun(run, source.fonts)),
    ]);
    runs = [];
    // Only a row's end has so many properties that they are stored elsewhere.
    if (
      mark === CELL_END &&
      (properties.get(PROPERTY.endsRow) || properties.has(PROPERTY.storedElsewhere))
    ) {
      appendRow(nodes, row, properties.cells ?? [], Boolean(properties.get(PROPERTY.headerRow)));
      row = [];
    } else if (mark === CELL_END) {
      row.push([...cell, paragraph]);
      cell = [];
    } else {
      (properties.get(PROPERTY.inTable) ? cell : nodes).push(paragraph);
    }
  }

  for (let index = start; index < Math.min(end, source.text.length); index += 1) {
    const character = source.text.charAt(index);
    const position = source.positions[index] ?? 0;
    const format = source.runAt(position);
    // A paragraph whose end was deleted runs on into the next, and so takes no number.
    if ((format?.properties.get(PROPERTY.deleted) ?? 0) & 1 && character !== CELL_END) continue;
    if (character === FIELD_START) {
      fields.push('code');
      fieldCode = '';
    } else if (character === FIELD_RESULT) fields.splice(-1, 1, 'result');
    else if (character === FIELD_END) {
      fields.pop();
      if (isFormulaField(fieldCode))
        runs.push({ text: '', format, drawing: embeddedObject('Equation') });
      fieldCode = '';
    } else if (['\r', '\f', CELL_END].includes(character))
      endParagraph(character, source.paragraphAt(position));
    else if (fields.includes('code')) fieldCode += character;
    else if (character === PICTURE) {
      const program = fields.length > 0 && /EMBED (Equation\S*)/.exec(fieldCode)?.[1];
      runs.push({
        text: '',
        format,
        drawing: program ? embeddedObject(program) : pictureElement(''),
      });
    } else {
      const [last, text] = [runs.at(-1), REPLACED[character] ?? character];
      if (last && !last.drawing && last.format === format) last.text += text;
      else runs.push({ text, format });
    }
  }
  return [...nodes, ...row.flat(), ...cell];
}

/** Word 97-2003. Its pictures are noted where they stand, but not taken out. */
export function readDoc(bytes: Uint8Array, options: ReadOptions): Content {
  const stream = openCompoundFile(bytes);
  const document = stream('WordDocument');
  if (!document) throw damagedFile();
  const flags = document.readUInt16LE(0x0a);
  if (flags & ENCRYPTED) throw passwordProtected();
  if (document.readUInt16LE(2) < FIRST_WORD_97_VERSION) {
    throw unsupportedFile('from Word 95 or earlier', 'Save it as a DOCX or PDF and upload that.');
  }
  const tables = stream(flags & USES_SECOND_TABLE ? '1Table' : '0Table');
  if (!tables) throw damagedFile();
  const from = (entry: number): Buffer => tables.subarray(document.readUInt32LE(entry));
  const table = (entry: number): Buffer =>
    from(entry).subarray(0, document.readUInt32LE(entry + 4));

  const source: Source = {
    ...readPieces(document, table(TABLES.pieces)),
    fonts: readFonts(table(TABLES.fonts)),
    paragraphAt: readFormatting(document, table(TABLES.paragraphs), 'paragraph'),
    runAt: readFormatting(document, table(TABLES.characters), 'character'),
  };
  const lengths = STORIES.map((_, index) => document.readUInt32LE(0x4c + 4 * index));
  function story(name: (typeof STORIES)[number]): XmlNode[] {
    const index = STORIES.indexOf(name);
    const start = lengths.slice(0, index).reduce((sum, length) => sum + length, 0);
    return readStory(source, start, start + (lengths[index] ?? 0));
  }

  // Text boxes and notes follow the body, each note referred to by a paragraph of its own.
  const notes = [...story('footnotes'), ...story('endnotes')].map((paragraph, id) =>
    element('footnote', [paragraph], { id: String(id) }),
  );
  const references = notes.map(({ attributes }) => element('footnoteReference', [], attributes));
  const pictureSpan = pictureSpans(options);
  return wordContent(
    {
      body: element('body', [
        ...story('body'),
        ...story('textBoxes'),
        element('p', [element('r', references)]),
      ]),
      styles: readStyleSheet(table(TABLES.styles), source.fonts),
      // The levels of the lists lie beyond the stated end of their table.
      numbering: readListTables(from(TABLES.listDefinitions), table(TABLES.lists)),
      footnotes: element('footnotes', notes),
    },
    () => pictureSpan(() => undefined),
  );
}
