/** DOC and RTF files are turned into the elements of a DOCX, so that all get the same treatment. */
import { element, type XmlNode } from '../office/xml';

/** Where a cell's right edge is, in twips, and whether the cell above reaches down into it. */
export interface CellShape {
  right: number;
  isMergedUp: boolean;
  isMergedLeft: boolean;
}

export function setting(name: string, value: string | number | undefined): XmlNode[] {
  return value === undefined ? [] : [element(name, [], { val: String(value) })];
}

export function pictureElement(id: string): XmlNode {
  return element('drawing', [element('blip', [], { embed: id })]);
}

export function embeddedObject(program: string): XmlNode {
  return element('object', [element('OLEObject', [], { ProgID: program })]);
}

/** An EQ field builds a fraction or a root from its code, and saves no result. */
export function isFormulaField(code: string): boolean {
  return /^\s*EQ\b/i.test(code);
}

/** Adds a row to the table that `nodes` ends on, or starts one. Its grid has a column for each twip. */
export function appendRow(
  nodes: XmlNode[],
  contents: XmlNode[][],
  shapes: CellShape[],
  isHeader: boolean,
): void {
  const cells: { content: XmlNode[]; width: number; isMergedUp?: boolean }[] = [];
  contents.forEach((content, index) => {
    const shape = shapes[index];
    const width = shape ? Math.max(1, shape.right - (shapes[index - 1]?.right ?? 0)) : 1;
    const last = cells.at(-1);
    if (last && shape?.isMergedLeft) {
      last.width += width;
      last.content.push(...content);
    } else cells.push({ content, width, isMergedUp: shape?.isMergedUp });
  });
  const row = element('tr', [
    element('trPr', setting('tblHeader', Number(isHeader))),
    ...cells.map(({ content, width, isMergedUp }) =>
      element('tc', [
        element('tcPr', [
          ...setting('gridSpan', width),
          ...(isMergedUp ? [element('vMerge')] : []),
        ]),
        ...content,
      ]),
    ),
  ]);
  const table = nodes.at(-1);
  if (table?.name === 'tbl') table.children.push(row);
  else nodes.push(element('tbl', [row]));
}
