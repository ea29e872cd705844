import { element, type XmlNode } from '../office/xml';
import { setting, type CellShape } from './word-elements';

const PAGE_BYTES = 512;
const BOLD = 0x0835;
const TABLE_DEFINITION = 0xd608;
const CELL_FORMAT_BYTES = 20;
/** Of Word's sixteen numbered colours: automatic, black, white and the two greys. */
const COLOURS_WITHOUT_HUE = [0, 1, 8, 15, 16];
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];

/** The codes of the properties that are read outside this file. */
export const PROPERTY = {
  deleted: 0x0800,
  symbol: 0x6a09,
  inTable: 0x2416,
  endsRow: 0x2417,
  headerRow: 0x3404,
  storedElsewhere: 0x6646,
};

/** Word's property modifiers ("sprms"), by code. */
export type Properties = Map<number, number> & { cells?: CellShape[] };

/** Formatting that holds from one byte of the text up to another. */
export interface Stretch {
  start: number;
  end: number;
  style?: number;
  properties: Properties;
}

/** A row's definition: the number of its cells, their edges, and then each one's format. */
function cellShapes(definition: Buffer): CellShape[] {
  const count = definition[0] ?? 0;
  const formatsAt = 1 + 2 * (count + 1);
  if (definition.length < formatsAt) return [];
  return Array.from({ length: count }, (_, index) => {
    const flags = definition[formatsAt + index * CELL_FORMAT_BYTES] ?? 0;
    return {
      right: definition.readInt16LE(3 + 2 * index),
      isMergedLeft: (flags & 3) === 2,
      isMergedUp: ((flags >> 5) & 3) === 1,
    };
  });
}

export function parseProperties(bytes: Buffer): Properties {
  const properties: Properties = new Map();
  for (let at = 0; at + 2 < bytes.length;) {
    const code = bytes.readUInt16LE(at);
    const fixed = OPERAND_BYTES[code >> 13] ?? 0;
    at += 2;
    if (at + (fixed || 2) > bytes.length) break;
    if (fixed) properties.set(code, bytes.readUIntLE(at, fixed));
    if (code === TABLE_DEFINITION) properties.cells = cellShapes(bytes.subarray(at + 2));
    at += fixed || 1 + bytes.readUIntLE(at, code === TABLE_DEFINITION ? 2 : 1);
  }
  return properties;
}

function pageStretches(page: Buffer, kind: 'paragraph' | 'character'): Stretch[] {
  const count = page.readUInt8(PAGE_BYTES - 1);
  return Array.from({ length: count }, (_, index) => {
    const range = { start: page.readUInt32LE(4 * index), end: page.readUInt32LE(4 * index + 4) };
    const at = 2 * page.readUInt8(4 * (count + 1) + index * (kind === 'paragraph' ? 13 : 1));
    if (at === 0) return { ...range, properties: new Map() };
    const size = page.readUInt8(at);
    if (kind === 'character') {
      return { ...range, properties: parseProperties(page.subarray(at + 1, at + 1 + size)) };
    }
    const body = size
      ? page.subarray(at + 1, at + 2 * size)
      : page.subarray(at + 2, at + 2 + 2 * page.readUInt8(at + 1));
    return { ...range, style: body.readUInt16LE(0), properties: parseProperties(body.subarray(2)) };
  });
}

/** Reads the pages of formatting that `index` lists, and gives a look-up by byte position. */
export function readFormatting(
  document: Buffer,
  index: Buffer,
  kind: 'paragraph' | 'character',
): (position: number) => Stretch | undefined {
  const count = Math.max(0, Math.floor((index.length - 4) / 8));
  const numbers = Array.from({ length: count }, (_, page) =>
    index.readUInt32LE(4 * (count + 1 + page)),
  );
  const all = [...new Set(numbers)].flatMap((number) =>
    pageStretches(document.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES), kind),
  );
  return (position) => {
    let [low, high] = [0, all.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((all[middle]?.end ?? 0) <= position) low = middle + 1;
      else high = middle;
    }
    return all[low];
  };
}

export function paragraphSettings(properties: Properties, style?: number): XmlNode {
  return element('pPr', [
    ...setting('pStyle', style),
    ...setting('outlineLvl', properties.get(0x2640)),
    element('numPr', [
      ...setting('ilvl', properties.get(0x260a)),
      ...setting('numId', properties.get(0x460b)),
    ]),
  ]);
}

export function runSettings(properties: Properties, fonts: string[]): XmlNode {
  // 0x80 leaves a switch as the style has it, and 0x81 reverses that, which nearly always means on.
  const toggle = (code: number): number | undefined => {
    const state = properties.get(code);
    return state === undefined || state === 0x80 ? undefined : state & 1;
  };
  const font = fonts[properties.get(0x4a4f) ?? -1];
  const shift = properties.get(0x4845);
  const [rgb, numbered] = [properties.get(0x6870), properties.get(0x2a42)];
  // Only whether a colour has a hue matters, so the order of its channels does not.
  const exact = rgb === undefined ? undefined : (rgb & 0xffffff).toString(16).padStart(6, '0');
  const named =
    numbered === undefined || COLOURS_WITHOUT_HUE.includes(numbered) ? undefined : 'f00';
  return element('rPr', [
    ...setting('strike', toggle(0x0837)),
    ...setting('dstrike', toggle(0x2a53)),
    ...setting('u', properties.get(0x2a3e)),
    ...setting('highlight', properties.get(0x2a0c)),
    ...setting('color', exact ?? named),
    ...setting('position', shift === undefined ? undefined : (shift << 16) >> 16),
    ...setting('rStyle', properties.get(0x4a30)),
    ...setting('b', toggle(BOLD)),
    ...setting('i', toggle(0x0836)),
    ...setting('vanish', toggle(0x083c)),
    ...setting('vertAlign', ['baseline', 'superscript', 'subscript'][properties.get(0x2a48) ?? -1]),
    ...(font ? [element('rFonts', [], { ascii: font })] : []),
  ]);
}
