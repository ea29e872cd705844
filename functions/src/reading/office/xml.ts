import { MAX_MARKUP_DEPTH, MAX_XML_ELEMENTS } from '@core/materials/reading-limits';
import { SaxesParser } from 'saxes';
import { markupTooComplex } from '../refusals';

export interface XmlNode {
  /** Without its namespace prefix, which differs between the programs that write Office files. */
  name: string;
  attributes: Record<string, string>;
  children: XmlNode[];
  text: string;
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** The name of a node that is only text, in a tree that keeps text in its order among elements. */
export const TEXT_NODE = '#text';

interface TreeBuilder {
  root: XmlNode;
  open(name: string, attributes: Record<string, string>): void;
  text(text: string): void;
  close(): void;
}

/** Builds a tree from a parser's events, within the limits on its size. */
export function treeBuilder(keepsTextOrder: boolean): TreeBuilder {
  const root = element('');
  const open = [root];
  let nodes = 0;
  function add(node: XmlNode): void {
    nodes += 1;
    if (nodes > MAX_XML_ELEMENTS || open.length > MAX_MARKUP_DEPTH) throw markupTooComplex();
    open.at(-1)?.children.push(node);
  }
  return {
    root,
    open(name, attributes) {
      const node = element(localName(name), [], attributes);
      add(node);
      open.push(node);
    },
    text(text) {
      const parent = open.at(-1) ?? root;
      const last = parent.children.at(-1);
      if (!keepsTextOrder) parent.text += text;
      else if (last?.name === TEXT_NODE) last.text += text;
      else add({ ...element(TEXT_NODE), text });
    },
    close: () => void open.pop(),
  };
}

interface ParseOptions {
  keepsTextOrder?: boolean;
  /** Is shown each text as it is parsed, and may stop the parsing by throwing. */
  onText?: (text: string) => void;
}

/** Gives the root element. Entities that a file declares are never expanded. */
export function parseXml(
  source: string,
  { keepsTextOrder = false, onText }: ParseOptions = {},
): XmlNode | undefined {
  const tree = treeBuilder(keepsTextOrder);
  const parser = new SaxesParser({ position: false });
  parser.on('opentag', (tag) => {
    const attributes: Record<string, string> = {};
    for (const [name, value] of Object.entries(tag.attributes)) {
      // A relationship id keeps its prefix: a slide has both "id" and "r:id".
      attributes[name === 'r:id' ? name : localName(name)] = value;
    }
    tree.open(tag.name, attributes);
  });
  function addText(text: string): void {
    onText?.(text);
    tree.text(text);
  }
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', tree.close);
  parser.write(source).close();
  return tree.root.children.find(({ name }) => name !== TEXT_NODE);
}

/** All the text in an element. */
export function textOf(node: XmlNode | undefined): string {
  return node ? node.text + node.children.map(textOf).join('') : '';
}

/** Follows a path of child names. */
export function child(node: XmlNode | undefined, ...path: string[]): XmlNode | undefined {
  return path.reduce((at, name) => at?.children.find((next) => next.name === name), node);
}

/** The `val` attribute at the end of a path, where Word keeps nearly every setting. */
export function value(node: XmlNode | undefined, ...path: string[]): string | undefined {
  return child(node, ...path)?.attributes.val;
}

/** Office stores newer content twice, the second time as a fallback for older programs. */
export function shownChildren(node: XmlNode): XmlNode[] {
  return node.name === 'AlternateContent' ? node.children.slice(0, 1) : node.children;
}

/** The outermost elements of these names, at any depth, in document order. */
export function findAll(node: XmlNode | undefined, ...names: string[]): XmlNode[] {
  if (!node) return [];
  return shownChildren(node).flatMap((next) =>
    names.includes(next.name) ? [next] : findAll(next, ...names),
  );
}

export function element(
  name: string,
  children: XmlNode[] = [],
  attributes: Record<string, string> = {},
): XmlNode {
  return { name, attributes, children, text: '' };
}
