import { blockText, type Block } from '@core/materials/document';
import { shiftMarks } from '../marks';
import { unbrokenTerms } from '../spans';
import { findAll, textOf, type XmlNode } from './xml';

const MAX_CELL_PARAGRAPHS = 4;
const MAX_REPEATED_CHARACTERS = 60;
/** Word allows 63 columns. The bound keeps a table's size in step with its file's. */
const MAX_COLUMN_SPAN = 64;

/** A cell reaches from `start` to `end` across its table, in any unit. */
export interface Cell {
  blocks: Block[];
  start: number;
  end: number;
  /** Set where the cell above reaches down into this row. */
  isMergedUp?: boolean;
}

export interface Row<C = Cell> {
  cells: C[];
  /** Set where the file says that this row names the columns. */
  isHeader?: boolean;
}

export interface SpanningCell {
  blocks: Block[];
  columnSpan: number;
  rowSpan: number;
}

/** Whether a cell has at most one paragraph with text, in Word's, OpenDocument's or HTML's terms. */
export function holdsOneValue(cell: XmlNode): boolean {
  return findAll(cell, 'p', 'div').filter((paragraph) => textOf(paragraph).trim()).length <= 1;
}

/** Places the cells of a format that says how far each one spans, and lists none that it covers. */
export function placeCells(rows: Row<SpanningCell>[]): Row[] {
  const reaching = new Map<number, { end: number; lastRow: number }>();
  return rows.map((row, index) => {
    const cells: Cell[] = [];
    let start = 0;
    function passCovered(): void {
      for (let above; (above = reaching.get(start)) && above.lastRow >= index; start = above.end) {
        cells.push({ blocks: [], start, end: above.end, isMergedUp: true });
      }
    }
    for (const { blocks, columnSpan, rowSpan } of row.cells) {
      passCovered();
      const end = start + Math.min(MAX_COLUMN_SPAN, Math.max(1, columnSpan || 1));
      if (rowSpan > 1 && start < MAX_COLUMN_SPAN) {
        reaching.set(start, { end, lastRow: index + rowSpan - 1 });
      }
      cells.push({ blocks, start, end });
      start = end;
    }
    passCovered();
    return { ...row, cells };
  });
}

/** One row's block, from the blocks in each of its cells. */
function rowBlock(contents: Block[][], isHeader: boolean | undefined): Block[] {
  const marks: NonNullable<Block['marks']> = [];
  let offset = 0;
  const cells = contents.map((blocks) => {
    let text = '';
    for (const block of blocks.filter((each) => each.text)) {
      text += (text && ' ') + blockText(block).replaceAll('\n', ' ');
      marks.push(...shiftMarks(block.marks, offset + text.length - block.text.length));
    }
    offset += text.length + ' | '.length;
    return text;
  });
  const inner = [...new Set(contents.flat())];
  if (cells.every((cell) => cell === '')) return inner;
  const text = cells.join(' | ');
  const bold = unbrokenTerms(
    inner.flatMap((block) => (block.kind === 'heading' ? [block.text] : (block.bold ?? []))),
    text,
  );
  const pictures = inner.flatMap((block) => block.pictures ?? []);
  return [
    {
      kind: 'table-row',
      text,
      cells,
      ...(isHeader && { header: true }),
      ...(bold.length > 0 && { bold }),
      ...(marks.length > 0 && { marks }),
      ...(pictures.length > 0 && { pictures }),
    },
  ];
}

/** A merged value holds for every cell that it covers. A question or its number is said once. */
function repeated(blocks: Block[], column: number): Block[] {
  const text = blocks.map(blockText).join(' ');
  const isOnce =
    text.length > MAX_REPEATED_CHARACTERS ||
    /[?:]$/.test(text) ||
    blocks.some(({ label }) => label) ||
    (column === 0 && /^Q?\d{1,3}[.)]?$/.test(text));
  return isOnce ? [] : blocks;
}

/** The blocks of each row, with every value under its own column however cells were merged. */
export function tableBlocks(rows: Row[]): Block[][] {
  const widest = rows.reduce<Cell[]>(
    (most, { cells }) => (cells.length > most.length ? cells : most),
    [],
  );
  const middles = widest.slice(0, MAX_COLUMN_SPAN).map(({ start, end }) => (start + end) / 2);
  let above: Block[][] = [];
  return rows.map(({ cells, isHeader }) => {
    const notes = cells.flatMap(({ blocks }) => blocks.filter(({ kind }) => kind === 'note'));
    const isLayout =
      cells.length === 1 || cells.some(({ blocks }) => blocks.length > MAX_CELL_PARAGRAPHS);
    if (isLayout) return cells.flatMap(({ blocks }) => blocks);

    const contents: Block[][] = [];
    for (const { blocks, start, end, isMergedUp } of cells) {
      const isShort = cells.length < widest.length;
      const reached = (edge: number): number =>
        isShort ? middles.filter((at) => at < edge).length : 0;
      while (contents.length < reached(start)) contents.push([]);
      const column = contents.length;
      const own = isMergedUp
        ? repeated(above[column] ?? [], column)
        : blocks.filter(({ kind }) => kind !== 'note');
      contents.push(own);
      while (contents.length < reached(end)) contents.push(repeated(own, column));
    }
    above = contents;
    return [...rowBlock(contents, isHeader), ...notes];
  });
}
