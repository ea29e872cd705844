import type { Block } from '@core/materials/document';
import { formatCounter } from '../list-markers';
import { placeCells, tableBlocks } from '../office/table';
import { child, findAll, type XmlNode } from '../office/xml';
import type { OdfPackage } from './odf-package';

const MAX_REPEATS = 64;
const PART_NAMES = ['p', 'h', 'table', 'list', 'section', 'soft-page-break'];
/** What a tracked change deleted is kept in `tracked-changes`, apart from the text. */
const NOT_CONTENT = ['tracked-changes', 'table-of-content'];
const SCHEME_SETTINGS = ['num-format', 'num-prefix', 'num-suffix'];
const COUNTER_FORMATS = new Map([
  ['', 'none'],
  ['a', 'lowerLetter'],
  ['A', 'upperLetter'],
  ['i', 'lowerRoman'],
  ['I', 'upperRoman'],
]);

/** A paragraph, table or page break, and the list item that it begins, if any. */
export interface Part {
  node: XmlNode;
  item?: { level: number; label?: string };
}

interface List {
  style: XmlNode | undefined;
  /** The counter of each level down to the present one. */
  counts: number[];
  /** On a slide, how each level was last numbered. Another way of numbering starts afresh. */
  schemes?: string[];
}

function levelStyle({ style }: List, depth: number): XmlNode | undefined {
  return style?.children.find(({ attributes }) => attributes.level === String(depth + 1));
}

function startOf(list: List, depth: number): number {
  return Number(levelStyle(list, depth)?.attributes['start-value'] ?? 1);
}

function countItem(
  list: List,
  depth: number,
  restart: string | undefined,
): NonNullable<Part['item']> {
  const format = levelStyle(list, depth);
  const settings = format?.attributes ?? {};
  const start = startOf(list, depth);
  if (list.schemes) {
    const scheme = [start, ...SCHEME_SETTINGS.map((name) => settings[name])].join();
    if (list.schemes[depth] !== scheme) list.counts[depth] = start - 1;
    list.schemes[depth] = scheme;
  } else {
    // In a text, a list that opens at a deeper level has used up the first number of those above.
    for (let above = 0; above < depth; above += 1) list.counts[above] ??= startOf(list, above);
  }
  list.counts[depth] = Number(restart ?? (list.counts[depth] ?? start - 1) + 1);
  list.counts.length = depth + 1;
  if (format?.name !== 'list-level-style-number') return { level: depth + 1 };
  const counters = Array.from(list.counts, (count = 1, at) =>
    formatCounter(
      count,
      COUNTER_FORMATS.get(levelStyle(list, at)?.attributes['num-format'] ?? '') ?? 'decimal',
    ),
  ).slice(-Number(settings['display-levels'] ?? 1));
  const label =
    `${settings['num-prefix'] ?? ''}${counters.join('.')}${settings['num-suffix'] ?? ''}`.trim();
  return { level: depth + 1, ...(label && { label }) };
}

/** `listOf` says what an outermost list counts on from. */
function partsOf(container: XmlNode, file: OdfPackage, listOf: (node: XmlNode) => List): Part[] {
  function within(parent: XmlNode, outer?: List, depth = 0): Part[] {
    return findAll(parent, ...PART_NAMES, ...NOT_CONTENT).flatMap((node): Part[] => {
      if (NOT_CONTENT.includes(node.name) || node.attributes.display === 'none') return [];
      if (node.name === 'section') return within(node, outer, depth);
      if (node.name !== 'list') return [{ node }];
      const own = file.listStyles.get(node.attributes['style-name']);
      const list = outer ? { ...outer, style: own ?? outer.style } : listOf(node);
      return findAll(node, 'list-item', 'list-header').flatMap((entry) => {
        // An item that only holds a deeper list shows no label of its own.
        const first = findAll(entry, 'p', 'h', 'list')[0];
        const isLabelled = entry.name === 'list-item' && first && first.name !== 'list';
        const override = file.listStyles.get(entry.attributes['style-override']);
        const item = isLabelled
          ? countItem(
              { ...list, style: override ?? list.style },
              depth,
              entry.attributes['start-value'],
            )
          : undefined;
        return within(entry, list, depth + 1).map((part) =>
          item && part.node === first ? { ...part, item } : part,
        );
      });
    });
  }

  return within(container);
}

/** Gives a function that lists a container's parts. Lists go on counting from one call to the next. */
export function partReader(file: OdfPackage): (container: XmlNode) => Part[] {
  const earlier = new Map<string, List>();

  function listOf({ attributes }: XmlNode): List {
    const name = attributes['style-name'];
    const continued =
      attributes['continue-list'] ??
      (attributes['continue-numbering'] === 'true' ? `style ${name}` : '');
    const list = { style: file.listStyles.get(name), counts: earlier.get(continued)?.counts ?? [] };
    earlier.set(`style ${name}`, list);
    if (attributes.id) earlier.set(attributes.id, list);
    return list;
  }

  return (container) => partsOf(container, file, listOf);
}

/** On a slide, numbers run on through a whole shape, however the file divides it into lists. */
export function slideParts(shape: XmlNode, file: OdfPackage): Part[] {
  const counters = { counts: [], schemes: [] };
  return partsOf(shape, file, ({ attributes }) => ({
    ...counters,
    style: file.listStyles.get(attributes['style-name']),
  }));
}

/** The blocks of each of a table's rows. */
export function odfTable(table: XmlNode, cellBlocks: (cell: XmlNode) => Block[]): Block[][] {
  const headers = child(table, 'table-header-rows')?.children ?? [];
  const rows = findAll(table, 'table-row').map((row) => ({
    isHeader: headers.includes(row),
    cells: row.children
      .filter(({ name }) => name === 'table-cell')
      .flatMap((cell) => {
        const { attributes } = cell;
        const content = {
          blocks: cellBlocks(cell),
          columnSpan: Number(attributes['number-columns-spanned']),
          rowSpan: Number(attributes['number-rows-spanned']),
        };
        const length = Math.min(MAX_REPEATS, Number(attributes['number-columns-repeated'] ?? 1));
        return Array.from({ length }, () => content);
      }),
  }));
  return tableBlocks(placeCells(rows));
}
