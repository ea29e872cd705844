import { UNREAD_FORMULA, type Block } from '@core/materials/document';
import { placeCells, tableBlocks } from '../office/table';
import { findAll, type XmlNode } from '../office/xml';
import { isEquationFallback } from './pptx-formulas';
import { textParagraphs } from './pptx-text';
import type { SlideParagraph } from './shape';
import { cellBlocks } from './shape-blocks';

export function tableRows(frame: XmlNode): Block[] {
  const rows = findAll(frame, 'tr').map((row) => ({
    cells: findAll(row, 'tc')
      .filter(({ attributes }) => !/1|true/.test(`${attributes.hMerge} ${attributes.vMerge}`))
      .map((cell) => ({
        blocks: cellBlocks(
          isEquationFallback(cell) ? [{ spans: [{ text: UNREAD_FORMULA }] }] : textParagraphs(cell),
        ),
        columnSpan: Number(cell.attributes.gridSpan),
        rowSpan: Number(cell.attributes.rowSpan),
      })),
  }));
  // Every new table has "Header Row" ticked, so that setting says nothing about its first row.
  return tableBlocks(placeCells(rows)).flat();
}

/** SmartArt is a set of points, and of connections that say whose child each one is. */
export function diagramParagraphs(diagram: XmlNode | undefined): SlideParagraph[] {
  const points = new Map(findAll(diagram, 'pt').map((point) => [point.attributes.modelId, point]));
  const children = new Map<string | undefined, (string | undefined)[]>();
  const links = findAll(diagram, 'cxn')
    .map(({ attributes }) => attributes)
    .filter(({ type = 'parOf' }) => type === 'parOf')
    .sort((a, b) => Number(a.srcOrd) - Number(b.srcOrd));
  for (const { srcId, destId } of links)
    children.set(srcId, [...(children.get(srcId) ?? []), destId]);

  function outline(id: string | undefined, level: number): SlideParagraph[] {
    const point = points.get(id);
    if (!points.delete(id)) return [];
    const own = textParagraphs(point).map(({ spans }) => ({
      spans,
      item: { level: Math.max(1, level) },
    }));
    return [...own, ...(children.get(id) ?? []).flatMap((next) => outline(next, level + 1))];
  }
  const root = [...points.values()].find(({ attributes }) => attributes.type === 'doc');
  return [root?.attributes.modelId, ...points.keys()].flatMap((id) => outline(id, 0));
}
