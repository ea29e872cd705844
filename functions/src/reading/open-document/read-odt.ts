import type { Block } from '@core/materials/document';
import { xmlPart } from '../office/office-package';
import { isBlock, PAGE_BREAK, pageBreaks, paginate, type Item } from '../office/paginate';
import { holdsOneValue } from '../office/table';
import { valueBlocks, itemBlocks, typedBlocks } from '../office/typed-paragraph';
import { child, findAll, type XmlNode } from '../office/xml';
import type { Content, ReadOptions } from '../reader';
import { makeBlock, plainText, type Span } from '../spans';
import { openOdf } from './odf-package';
import { odfTable, partReader, type Part } from './odf-structure';
import { odfParagraph } from './odf-text';

function styledBlocks(
  { node, item }: Part,
  spans: Span[],
  styles: XmlNode[],
  isValue: boolean,
): (Block | null)[] {
  const names = styles.map(({ attributes }) => attributes.name).join(' ');
  if (node.name === 'h' || /\bTitle\b/.test(names)) {
    const level = Number(node.attributes['outline-level']) || 1;
    return [makeBlock('heading', spans, { ...item, level })];
  }
  if (item) return itemBlocks(spans, item);
  if (/Preformatted|Code\b/.test(names)) return [makeBlock('code', spans)];
  return isValue ? valueBlocks(spans) : typedBlocks(spans);
}

export function readOdt(bytes: Uint8Array, options: ReadOptions): Content {
  const file = openOdf(bytes, options);
  const partsOf = partReader(file);
  const blocksOf = (container: XmlNode): Block[] => itemsOf(container).filter(isBlock);

  function paragraphItems(part: Part, isValue: boolean): Item[] {
    const { spans, textBoxes, notes, pageBreaks: breaks } = odfParagraph(part.node, file);
    const styles = file.styles(part.node.attributes['style-name']);
    // Only the breaks that fell by themselves are marked. A forced one is a matter of style.
    const isForced = styles.some(
      (style) => child(style, 'paragraph-properties')?.attributes['break-before'] === 'page',
    );
    const leading = breaks.filter((at) => plainText(spans.slice(0, at)) === '').length;
    return [
      ...pageBreaks(Math.max(leading, Number(isForced))),
      ...styledBlocks(part, spans, styles, isValue),
      ...textBoxes.flatMap(blocksOf),
      ...notes.flatMap(blocksOf).map((block): Block => ({ ...block, kind: 'note' })),
      ...pageBreaks(breaks.length - leading),
    ].filter((item) => item !== null);
  }

  function tableItems(table: XmlNode): Item[] {
    const rows = odfTable(table, blocksOf);
    let next = 0;
    return findAll(table, 'table-row', 'soft-page-break').flatMap((node): Item[] =>
      node.name === 'table-row' ? (rows[next++] ?? []) : [PAGE_BREAK],
    );
  }

  function itemsOf(container: XmlNode): Item[] {
    const isValue = container.name === 'table-cell' && holdsOneValue(container);
    return partsOf(container).flatMap((part): Item[] => {
      if (part.node.name === 'soft-page-break') return [PAGE_BREAK];
      return part.node.name === 'table' ? tableItems(part.node) : paragraphItems(part, isValue);
    });
  }

  const items = itemsOf(file.body);
  const statistics = findAll(xmlPart(file.zip, 'meta.xml'), 'document-statistic')[0];
  const statedPages = Number(statistics?.attributes['page-count']);
  // Unless the breaks add up to the stated count exactly, sections are safer than page numbers.
  const addsUp = items.filter((item) => !isBlock(item)).length + 1 === statedPages;
  return paginate(addsUp ? items : items.filter(isBlock), 0);
}
