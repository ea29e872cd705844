import type { Block } from '@core/materials/document';
import { Parser } from 'htmlparser2';
import { formatCounter } from '../list-markers';
import { formulaText } from '../office/equations';
import { holdsOneValue, placeCells, tableBlocks } from '../office/table';
import { valueBlocks, itemBlocks, typedBlocks } from '../office/typed-paragraph';
import { element, findAll, TEXT_NODE, textOf, treeBuilder, type XmlNode } from '../office/xml';
import { appendBlock, makeBlock, plainText, type Span } from '../spans';
import { shownInFont } from '../symbol-font';
import { isCredit, isMeaning, isSideNote, isTerm } from './html-roles';
import { rulesOf, styleOf, type Sheet, type TextStyle } from './html-style';
import { mathmlText } from './mathml';

export interface HtmlContext {
  sheets: Sheet[];
  picture(address: string, alt?: string): Span;
}

type ListItem = Pick<Block, 'level' | 'label'>;

/** What the enclosing elements make of the text at some point. */
interface Scope {
  style: TextStyle;
  listDepth: number;
  headingLevel?: number;
  isValue?: boolean;
  isInCell?: boolean;
  kind?: 'code' | 'note' | 'footer';
}

const BLOCK_TAGS =
  /^(p|div|h[1-6]|pre|[oud]l|li|d[td]|blockquote|section|article|aside|main|header|footer|figure|figcaption|caption|details|summary|address|center|form|fieldset|legend|hr|table|tr|t[dh])$/;
const COUNTER_FORMATS = new Map([
  ['a', 'lowerLetter'],
  ['A', 'upperLetter'],
  ['i', 'lowerRoman'],
  ['I', 'upperRoman'],
]);

export function parseHtml(source: string): XmlNode {
  const tree = treeBuilder(true);
  const events = { onopentag: tree.open, ontext: tree.text, onclosetag: tree.close };
  new Parser(events, { recognizeSelfClosing: true }).end(source);
  return tree.root;
}

function counterFormat(list: XmlNode, sheets: Sheet[]): string {
  const [, letterCase, kind] =
    /\b(lower|upper)-(alpha|latin|roman)/.exec(rulesOf(list, sheets)) ?? [];
  if (letterCase) return letterCase + (kind === 'roman' ? 'Roman' : 'Letter');
  return COUNTER_FORMATS.get(list.attributes.type ?? '') ?? 'decimal';
}

/** An e-book's `switch` holds the same thing in several notations, of which one is shown. */
function shownCase({ children }: XmlNode): XmlNode | undefined {
  return children.find(
    ({ name, attributes }) =>
      name === 'default' || attributes['required-namespace']?.endsWith('MathML'),
  );
}

function innerScope(node: XmlNode, scope: Scope): Scope {
  const { name, attributes } = node;
  const roles = `${attributes.role} ${attributes['epub:type']} ${attributes.class}`;
  if (/^h[1-6]$/.test(name)) return { ...scope, headingLevel: Number(name[1]) };
  if (name === 'pre') return { ...scope, kind: 'code' };
  if (name === 'footer' || isCredit(node)) return { ...scope, kind: 'footer' };
  if (name === 'dt') return { ...scope, style: { ...scope.style, bold: true } };
  const isNote =
    isSideNote(node) || /\b(foot|end|rear)notes?\b/.test(`${roles} ${attributes['data-type']}`);
  return isNote ? { ...scope, kind: 'note' } : scope;
}

function paragraphBlocks(
  spans: Span[],
  scope: Scope,
  item: ListItem | undefined,
): (Block | null)[] {
  if (scope.kind === 'footer') return [makeBlock('paragraph', spans, { boilerplate: true })];
  if (scope.kind === 'code')
    return [...(item ? itemBlocks([], item) : []), makeBlock('code', spans)];
  if (scope.kind === 'note') return [makeBlock('note', spans)];
  if (scope.headingLevel) {
    return [makeBlock('heading', spans, { ...item, level: scope.headingLevel })];
  }
  if (item) return itemBlocks(spans, item);
  return scope.isValue ? valueBlocks(spans) : typedBlocks(spans);
}

/** The blocks in an element of a parsed page. */
export function htmlBlocks(
  root: XmlNode,
  context: HtmlContext,
  rootScope: Scope = { style: {}, listDepth: 0 },
): Block[] {
  const blocks: Block[] = [];
  let spans: Span[] = [];
  /** A list item whose first paragraph is still to come. */
  let item: ListItem | undefined;
  /** Notes and meanings that were met within a paragraph, and wait for its end. */
  let asides: Block[][] = [];
  /** Where among the spans the term starts that a meaning would explain. */
  let termStart: number | undefined;

  function endParagraph(scope: Scope): void {
    if (spans.some((span) => span.picture || span.text.trim())) {
      for (const block of paragraphBlocks(spans, scope, item)) appendBlock(blocks, block);
      item = undefined;
    }
    spans = [];
    termStart = undefined;
    // Nothing may come between a list's items, or between them and the line that introduces them.
    if (scope.listDepth === 0 && !blocks.at(-1)?.text.endsWith(':')) placeAsides();
  }

  function placeAsides(): void {
    for (const block of asides.flat()) blocks.push(block);
    asides = [];
  }

  /** Its own style is not asked, since what pops up is hidden until then. */
  function setAside(node: XmlNode, scope: Scope): void {
    const term = isMeaning(node) ? plainText(spans.slice(termStart ?? spans.length)) : '';
    const aside = term
      ? element('dl', [
          element('dt', [{ ...element(TEXT_NODE), text: term }]),
          element('dd', node.children),
        ])
      : element('div', node.children);
    // A paragraph in a cell would become part of the cell's value.
    const kind = term && !scope.isInCell ? scope.kind : 'note';
    asides.push(htmlBlocks(aside, context, { style: {}, listDepth: 0, kind }));
    if (term) termStart = undefined;
  }

  function addText(raw: string, { style: { font = '', ...style }, kind }: Scope): void {
    let text = kind === 'code' ? raw : raw.replace(/[ \t\n]+/g, ' ');
    const startsLine = spans.length === 0 || spans.at(-1)?.text === '\n';
    if (startsLine) text = text.replace(kind === 'code' ? /^\n/ : /^ /, '');
    if (text) spans.push({ text: shownInFont(text, font), ...style });
  }

  function addTable(table: XmlNode, scope: Scope): void {
    for (const caption of table.children.filter(({ name }) => name === 'caption'))
      visit(caption, scope);
    const rows = findAll(table, 'tr')
      .filter((row) => styleOf(row, {}, context.sheets))
      .map((row) => findAll(row, 'td', 'th'))
      .map((cells) => ({
        isHeader: cells.every((cell) => cell.name === 'th' || textOf(cell).trim() === ''),
        cells: cells.map((cell) => ({
          blocks: htmlBlocks(cell, context, {
            ...scope,
            listDepth: 0,
            isInCell: true,
            isValue: holdsOneValue(cell),
          }),
          columnSpan: Number(cell.attributes.colspan),
          rowSpan: Number(cell.attributes.rowspan),
        })),
      }));
    for (const block of tableBlocks(placeCells(rows)).flat()) blocks.push(block);
  }

  function addList(list: XmlNode, outer: Scope): void {
    const scope = { ...outer, listDepth: outer.listDepth + 1 };
    const format = counterFormat(list, context.sheets);
    let count = Number(list.attributes.start ?? 1) - 1;
    for (const node of list.children) {
      if (node.name === 'li' && styleOf(node, {}, context.sheets)) {
        count = Number(node.attributes.value ?? count + 1);
        const typed = list.attributes.type ? undefined : node.attributes['data-label'];
        const label = typed ?? `${formatCounter(count, format)}.`;
        item = { level: scope.listDepth, ...(list.name === 'ol' && { label }) };
      }
      visit(node, scope);
    }
    item = undefined;
  }

  /** A term and its meaning make one paragraph, since a bold line by itself is taken for a heading. */
  function addDefinitions(list: XmlNode, scope: Scope): void {
    for (const node of list.children.filter((each) => styleOf(each, {}, context.sheets))) {
      if (node.name === 'dt') {
        endParagraph(scope);
        for (const next of node.children) visit(next, innerScope(node, scope));
        spans.push({ text: /[:?]\s*$/.test(textOf(node)) ? ' ' : ': ' });
      } else if (node.name === 'dd') {
        const first = node.children.find(({ name, text }) => name !== TEXT_NODE || text.trim());
        const parts = node.children.flatMap((next) =>
          next === first && next.name === 'p' ? next.children : [next],
        );
        for (const next of parts) visit(next, scope);
        endParagraph(scope);
      } else if (node.name !== TEXT_NODE) visit(node, scope);
    }
  }

  function visit(node: XmlNode, outer: Scope): void {
    const { name, attributes } = node;
    if (name === TEXT_NODE) return addText(node.text, outer);
    const shown = name === 'switch' ? shownCase(node) : undefined;
    if (shown) return visit(shown, outer);
    if (name === 'script' && attributes.type?.startsWith('math/tex')) {
      return void spans.push({ text: formulaText(textOf(node)) });
    }
    const style = styleOf(node, outer.style, context.sheets);
    const popsUp = isMeaning(node) || attributes.role === 'tooltip';
    const isWithinText = spans.length > 0;
    if (isWithinText && (popsUp || (style && isSideNote(node)))) return setAside(node, outer);
    if (!style) return;
    if (isTerm(node)) termStart = spans.length;
    const scope = innerScope(node, { ...outer, style });
    if (name === 'br') spans.push({ text: '\n' });
    else if (name === 'math') spans.push({ text: mathmlText(node) });
    else if (name === 'input' && attributes.type === 'text')
      spans.push({ text: '  ', underline: true });
    else if (name === 'img' || name === 'svg') {
      const isDecoration = attributes['aria-hidden'] === 'true';
      if (!isDecoration) spans.push(context.picture(attributes.src ?? '', attributes.alt));
    } else if (isSideNote(node) && !BLOCK_TAGS.test(name)) setAside(node, outer);
    else if (BLOCK_TAGS.test(name) || attributes['data-type'] === 'title') {
      endParagraph(outer);
      if (name === 'table') addTable(node, scope);
      else if (name === 'ol' || name === 'ul') addList(node, scope);
      else if (name === 'dl') addDefinitions(node, scope);
      else for (const next of node.children) visit(next, scope);
      endParagraph(scope);
    } else for (const next of node.children) visit(next, scope);
  }

  visit(root, rootScope);
  endParagraph(rootScope);
  placeAsides();
  return blocks;
}
