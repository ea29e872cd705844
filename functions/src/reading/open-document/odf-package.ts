import { hasHue } from '../marks';
import { xmlPart } from '../office/office-package';
import { child, findAll, type XmlNode } from '../office/xml';
import { pictureSpans, type PictureSpan } from '../pictures';
import type { ReadOptions } from '../reader';
import { damagedFile, passwordProtected } from '../refusals';
import { isMonospaced, type Span } from '../spans';
import { openZip, type Zip } from '../zip';

const MAX_STYLE_DEPTH = 12;
const MIN_SCRIPT_SHIFT_PERCENT = 10;

export interface TextStyle extends Omit<Span, 'text'> {
  font?: string;
  isHidden?: boolean;
}

/** An ODT or ODP file. */
export interface OdfPackage {
  zip: Zip;
  body: XmlNode;
  /** The part with the page layouts. */
  sharedStyles: XmlNode | undefined;
  /** A style and those that it is based on, nearest first. */
  styles(name: string | undefined): XmlNode[];
  listStyles: Map<string | undefined, XmlNode>;
  picture: PictureSpan;
}

export function openOdf(bytes: Uint8Array, options: ReadOptions): OdfPackage {
  const zip = openZip(bytes);
  const manifest = xmlPart(zip, 'META-INF/manifest.xml');
  if (findAll(manifest, 'encryption-data').length > 0) throw passwordProtected();
  const content = xmlPart(zip, 'content.xml', { keepsTextOrder: true });
  const body = child(content, 'body');
  if (!body) throw damagedFile();
  const sharedStyles = xmlPart(zip, 'styles.xml');
  const owners = [child(sharedStyles, 'styles'), child(content, 'automatic-styles')];
  const byName = (kind: string): Map<string | undefined, XmlNode> =>
    new Map(
      owners.flatMap((owner) => findAll(owner, kind)).map((node) => [node.attributes.name, node]),
    );
  const styles = byName('style');
  return {
    zip,
    body,
    sharedStyles,
    listStyles: byName('list-style'),
    picture: pictureSpans(options),
    styles(name) {
      const chain: XmlNode[] = [];
      let style = styles.get(name ?? '');
      while (style && chain.length < MAX_STYLE_DEPTH) {
        chain.push(style);
        style = styles.get(style.attributes['parent-style-name'] ?? '');
      }
      return chain;
    },
  };
}

/** The style of an element's text, given that of the text around it. */
export function textStyle(node: XmlNode, outer: TextStyle, file: OdfPackage): TextStyle {
  const set: Record<string, string | undefined> = {};
  for (const each of file.styles(node.attributes['style-name']).toReversed()) {
    Object.assign(set, child(each, 'text-properties')?.attributes);
  }
  const style = { ...outer };
  const font = set['font-name'] ?? set['font-family']?.replaceAll("'", '');
  if (font) Object.assign(style, { font: font.replace(/\d+$/, ''), mono: isMonospaced(font) });
  if (set['font-weight']) style.bold = /^(bold|[6-9]00)$/.test(set['font-weight']);
  if (set['font-style']) style.italic = set['font-style'] !== 'normal';
  if (set['text-underline-style']) style.underline = set['text-underline-style'] !== 'none';
  if (set['background-color']) style.highlight = hasHue(set['background-color']);
  if (set.color) style.colour = hasHue(set.color);
  const strike = set['text-line-through-style'];
  if (strike ?? set.display)
    style.isHidden = (strike ?? 'none') !== 'none' || set.display === 'none';
  const position = set['text-position']?.replace('super', '33').replace('sub', '-33');
  if (position) {
    const [shift = 0, size = 100] = position.split(' ').map(parseFloat);
    // LibreOffice lowers an index by only 8%, so smaller type counts at any shift.
    const isScript = size < 100 ? shift !== 0 : Math.abs(shift) >= MIN_SCRIPT_SHIFT_PERCENT;
    style.script = isScript ? (shift > 0 ? 'super' : 'sub') : undefined;
  }
  return style;
}
