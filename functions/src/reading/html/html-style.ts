import { hasHue } from '../marks';
import { findAll, textOf, type XmlNode } from '../office/xml';
import { isMonospaced, type Span } from '../spans';
import { isIndexEntry, isScrap, isTerm } from './html-roles';

export interface TextStyle extends Omit<Span, 'text'> {
  font?: string;
}

/** One style sheet's declarations, by class name. */
export type Sheet = Map<string, string>;

const TAG_STYLES = new Map<string, TextStyle>([
  ...['b', 'strong', 'dfn'].map((tag): [string, TextStyle] => [tag, { bold: true }]),
  ...['i', 'em'].map((tag): [string, TextStyle] => [tag, { italic: true }]),
  ...['code', 'kbd', 'samp', 'tt'].map((tag): [string, TextStyle] => [tag, { mono: true }]),
  ['u', { underline: true }],
  ['mark', { highlight: true }],
  ['sup', { script: 'super' }],
  ['sub', { script: 'sub' }],
]);
/** OpenStax leaves the instructions for its typesetter in `cnx-pi`. */
const NOT_CONTENT =
  /^(head|title|script|style|template|noscript|nav|button|select|textarea|iframe|rt|rp|del|s|strike|cnx-pi)$/;
const SMALL_TYPE = /^(0?\.[0-8]\d*r?em|[1-8]\d(\.\d+)?%|smaller|x+-small)/;

/**
 * The rules for single classes. Word, Google Docs and e-book converters put even powers and
 * deletions there, in place of tags.
 */
export function parseSheet(source: string): Sheet {
  const styles: Sheet = new Map();
  let depth = 0;
  let selectors = '';
  for (const [, before = '', brace] of `${source}}`.matchAll(/([^{}]*)([{}])/g)) {
    // Rules inside "@media" and the like hold only on some screens.
    for (const selector of brace === '}' && depth === 1 ? selectors.split(',') : []) {
      const name = /^\w*\.([\w-]+)$/.exec(selector.trim())?.[1];
      if (name) styles.set(name, `${styles.get(name) ?? ''};${before}`.slice(-1000));
    }
    selectors =
      brace === '{' ? before.slice(before.lastIndexOf(';') + 1).replace(/^[^]*\*\//, '') : '';
    depth += brace === '{' ? 1 : -1;
  }
  return styles;
}

export function ownSheet(page: XmlNode): Sheet {
  return parseSheet(findAll(page, 'style').map(textOf).join('\n'));
}

/** The declarations for an element, with those that win last. */
export function rulesOf({ attributes }: XmlNode, sheets: Sheet[]): string {
  const names = attributes.class?.split(/\s+/) ?? [];
  const rules = sheets.flatMap((sheet) => names.map((name) => sheet.get(name)));
  return [...rules, attributes.style].join(';').toLowerCase();
}

/** Which way a declaration moves text: up if positive, and down if negative. */
function shiftOf(property: string | undefined, value: string): number {
  if (property === 'top') return -parseFloat(value);
  if (property === 'bottom') return parseFloat(value);
  if (property !== 'vertical-align') return 0;
  return /top/.test(value) ? 1 : /bottom/.test(value) ? -1 : parseFloat(value);
}

function isColour(value: string): boolean {
  const channels = /^rgba?\((\d+)\D+(\d+)\D+(\d+)/.exec(value)?.slice(1).map(Number);
  if (channels) return hasHue(Buffer.from(channels).toString('hex'));
  return (
    hasHue(value) || /red|green|blue|yellow|lime|orange|purple|cyan|aqua|pink|magenta/.test(value)
  );
}

/** The style of an element's text. Null when the element is not shown, or is struck out. */
export function styleOf(node: XmlNode, outer: TextStyle, sheets: Sheet[]): TextStyle | null {
  const { name, attributes } = node;
  // Pressbooks makes a button of a term.
  const isTermButton = name === 'button' && isTerm(node);
  if ((NOT_CONTENT.test(name) && !isTermButton) || 'hidden' in attributes || isScrap(node))
    return null;
  const style: TextStyle = { ...outer, ...TAG_STYLES.get(name) };
  if (attributes.face) style.font = attributes.face;
  if (attributes.color) style.colour = isColour(attributes.color);
  let [isHidden, isSmall, shift] = [false, name === 'small', 0];
  for (const declaration of rulesOf(node, sheets).split(';')) {
    const [property, value = ''] = declaration
      .split(':')
      .map((part) => part.replace('!important', '').trim());
    shift = shiftOf(property, value) || shift;
    if (property === 'display') isHidden = value.startsWith('none');
    else if (property?.startsWith('text-decoration')) {
      if (value.includes('line-through')) return null;
      style.underline ||= value.includes('underline') && name !== 'a';
    } else if (property === 'border-bottom' && name === 'span')
      style.underline = /solid|dotted/.test(value);
    else if (property === 'font-weight') style.bold = /^(bold|[6-9]00)/.test(value);
    else if (property === 'font-style') style.italic = /^(italic|oblique)/.test(value);
    else if (property === 'font-size') isSmall = SMALL_TYPE.test(value);
    else if (property === 'color') style.colour = isColour(value);
    else if (/^background(-color)?$/.test(property ?? '')) style.highlight = isColour(value);
    else if (property === 'vertical-align' && (value === 'super' || value === 'sub'))
      style.script = value;
    else if (property === 'font-family') {
      style.font = value.replace(/["']/g, '').split(',')[0];
      style.mono = isMonospaced(value);
    }
  }
  if (isTerm(node)) style.bold = !isIndexEntry(node);
  // LibreOffice and e-book converters make a power or an index by moving small type off the line.
  if (isSmall && shift && /^(span|small)$/.test(name)) style.script = shift > 0 ? 'super' : 'sub';
  // Wikipedia hides a formula's MathML, and shows a picture of it.
  return isHidden && !attributes.class?.includes('mathml') ? null : style;
}
