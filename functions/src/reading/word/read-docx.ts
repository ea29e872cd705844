import type { Block } from '@core/materials/document';
import { openPackage } from '../office/office-package';
import { isBlock, PAGE_BREAK, pageBreaks, paginate, type Item } from '../office/paginate';
import { holdsOneValue, tableBlocks, type Cell } from '../office/table';
import { valueBlocks, itemBlocks, typedBlocks } from '../office/typed-paragraph';
import { child, element, findAll, value, type XmlNode } from '../office/xml';
import { pictureSpans } from '../pictures';
import type { Content, ReadOptions } from '../reader';
import { damagedFile } from '../refusals';
import { makeBlock, plainText, type Span } from '../spans';
import { readNumbering, type NextItem } from './docx-numbering';
import { paragraphContent, type RunContext } from './docx-runs';
import { headingLevel, inherited, isOn, readStyles, styleName } from './docx-styles';

const MAX_HEADING_CHARACTERS = 250;

interface Context extends RunContext {
  nextItem: NextItem;
  notes: Map<string, XmlNode>;
  isValue?: boolean;
}

function styledBlocks(paragraph: XmlNode, spans: Span[], context: Context): (Block | null)[] {
  const styles = context.styles(value(paragraph, 'pPr', 'pStyle'));
  const owners = [paragraph, ...styles];
  const listSetting = (name: string): string | undefined =>
    inherited(owners, 'pPr', 'numPr', name)?.attributes.val;
  const depth = Number(listSetting('ilvl') ?? 0);
  const item = context.nextItem(listSetting('numId') ?? '', depth);
  const level = headingLevel(owners);
  const name = styleName(styles[0]);

  if (level && plainText(spans).length <= MAX_HEADING_CHARACTERS) {
    return [makeBlock('heading', spans, { level, ...item })];
  }
  if (item) return itemBlocks(spans, { level: depth + 1, ...item });
  if (/^toc \d/.test(name)) return [makeBlock('paragraph', spans, { boilerplate: true })];
  if (/\bcode\b|preformatted/.test(name)) return [makeBlock('code', spans)];
  return context.isValue ? valueBlocks(spans) : typedBlocks(spans);
}

function noteBlock(key: string, context: Context): Block | null {
  const spans = findAll(context.notes.get(key), 'p').flatMap((paragraph) => [
    ...paragraphContent(paragraph, context).spans,
    { text: '\n' },
  ]);
  return makeBlock('note', spans);
}

function paragraphItems(paragraph: XmlNode, context: Context): Item[] {
  const { spans, textBoxes, noteKeys, pageBreaks: breaks } = paragraphContent(paragraph, context);
  // A paragraph that runs over a page break stays whole, on the page where it starts.
  const leading = breaks.filter((at) => plainText(spans.slice(0, at)) === '').length;
  return [
    ...pageBreaks(leading),
    ...styledBlocks(paragraph, spans, context),
    ...textBoxes.flatMap((box) => containerItems(box, context).filter(isBlock)),
    ...noteKeys.map((key) => noteBlock(key, context)),
    ...pageBreaks(breaks.length - leading),
  ].filter((item) => item !== null);
}

function tableItems(table: XmlNode, context: Context): Item[] {
  const edges = [0];
  for (const { attributes } of child(table, 'tblGrid')?.children ?? []) {
    edges.push((edges.at(-1) ?? 0) + (Number(attributes.w) || 1));
  }
  const edge = (column: number): number => edges[column] ?? (edges.at(-1) ?? 0) + column;
  const rows = findAll(table, 'tr')
    .filter((row) => !child(row, 'trPr', 'del'))
    .map((row) => {
      let column = Number(value(row, 'trPr', 'gridBefore') ?? 0);
      const cells = findAll(row, 'tc').map((cell): Cell & { items: Item[] } => {
        const items = containerItems(cell, { ...context, isValue: holdsOneValue(cell) });
        const start = edge(column);
        column += Number(value(cell, 'tcPr', 'gridSpan') ?? 1);
        const merge = child(cell, 'tcPr', 'vMerge');
        const blocks = items.filter(isBlock);
        const isMergedUp = merge && merge.attributes.val !== 'restart' && blocks.length === 0;
        return { items, blocks, start, end: edge(column), isMergedUp };
      });
      return { cells, isHeader: isOn(child(row, 'trPr', 'tblHeader')) };
    });
  const blocks = tableBlocks(rows);
  return rows.flatMap(({ cells }, index) => {
    if (cells.length === 1) return cells.flatMap(({ items }) => items);
    // Word marks one page break in every cell that it crosses.
    const crossed = Math.max(0, ...cells.map((cell) => cell.items.length - cell.blocks.length));
    const [own, breaks] = [blocks[index] ?? [], pageBreaks(crossed)];
    return cells[0]?.items[0] === PAGE_BREAK ? [...breaks, ...own] : [...own, ...breaks];
  });
}

/** A paragraph whose end was deleted or hidden takes no number. What is left of it joins the next. */
function hasNoEnd(paragraph: XmlNode): boolean {
  const mark = child(paragraph, 'pPr', 'rPr');
  return ['del', 'moveFrom', 'vanish'].some((name) => isOn(child(mark, name)));
}

function containerItems(container: XmlNode | undefined, context: Context): Item[] {
  let carried: XmlNode[] = [];
  return findAll(container, 'p', 'tbl').flatMap((node, index, nodes) => {
    if (node.name === 'tbl') return tableItems(node, context);
    if (hasNoEnd(node) && nodes[index + 1]?.name === 'p') {
      carried.push(node);
      return [];
    }
    const joined = { ...node, children: [element('carried', carried), ...node.children] };
    carried = [];
    const isGone = hasNoEnd(node) && plainText(paragraphContent(joined, context).spans) === '';
    return isGone ? [] : paragraphItems(joined, context);
  });
}

type WordParts = Partial<
  Record<'body' | 'styles' | 'numbering' | 'footnotes' | 'endnotes' | 'statistics', XmlNode>
>;

export function wordContent(parts: WordParts, picture: RunContext['picture']): Content {
  const notes = [...findAll(parts.footnotes, 'footnote'), ...findAll(parts.endnotes, 'endnote')];
  const context: Context = {
    styles: readStyles(parts.styles),
    picture,
    nextItem: readNumbering(parts.numbering),
    notes: new Map(notes.map((note) => [`${note.name}:${note.attributes.id}`, note])),
  };
  const statedPages = Number(findAll(parts.statistics, 'Pages')[0]?.text ?? 0);
  return paginate(containerItems(parts.body, context), statedPages);
}

export function readDocx(bytes: Uint8Array, options: ReadOptions): Content {
  const file = openPackage(bytes);
  const main = file.related('').find(({ type }) => type === 'officeDocument')?.path;
  const body = file.part(main);
  if (!main || !body) throw damagedFile();
  const related = file.related(main);
  const partOf = (kind: string): XmlNode | undefined =>
    file.part(related.find(({ type }) => type === kind)?.path);
  const paths = new Map(related.map(({ id, path }) => [id, path]));
  const pictureSpan = pictureSpans(options);
  return wordContent(
    {
      body,
      styles: partOf('styles'),
      numbering: partOf('numbering'),
      footnotes: partOf('footnotes'),
      endnotes: partOf('endnotes'),
      statistics: file.part('docProps/app.xml'),
    },
    (id, alt) => pictureSpan(() => file.bytes(paths.get(id)), alt),
  );
}
