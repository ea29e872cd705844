import { posix } from 'node:path';
import { UNREAD_FORMULA } from '@core/materials/document';
import { mathmlText } from '../html/mathml';
import { xmlPart } from '../office/office-package';
import { child, findAll, TEXT_NODE, textOf, type XmlNode } from '../office/xml';
import type { Span } from '../spans';
import { shownInFont } from '../symbol-font';
import { textStyle, type OdfPackage, type TextStyle } from './odf-package';

const MAX_SPACES = 200;
const NOT_CONTENT = new Set(['annotation', 'ruby-text', 'number', 'title', 'desc']);
/** Whatever is drawn may hold text, as the label on an arrow. */
export const DRAWN_SHAPES = [
  'custom-shape',
  'rect',
  'ellipse',
  'circle',
  'caption',
  'line',
  'connector',
  'polygon',
  'polyline',
  'regular-polygon',
  'path',
];

export interface OdfParagraph {
  spans: Span[];
  textBoxes: XmlNode[];
  notes: XmlNode[];
  /** Where the page last broke, as positions in `spans`. */
  pageBreaks: number[];
}

/** What a frame that holds a formula or a picture adds to its line. */
export function frameSpans(frame: XmlNode, file: OdfPackage): Span[] {
  const object = child(frame, 'object');
  const path = posix.join(object?.attributes.href ?? '', 'content.xml');
  const embedded =
    object && (child(object, 'math') ?? xmlPart(file.zip, path, { keepsTextOrder: true }));
  if (object?.attributes.href && !embedded) return [{ text: ` ${UNREAD_FORMULA} ` }];
  if (embedded?.name === 'math') return [{ text: mathmlText(embedded) }];
  const image = child(frame, 'image');
  if (!image) return [];
  const alt = textOf(child(frame, 'desc') ?? child(frame, 'title'));
  return [file.picture(() => file.zip.bytes(posix.normalize(image.attributes.href ?? '')), alt)];
}

export function odfParagraph(
  paragraph: XmlNode,
  file: OdfPackage,
  outer: TextStyle = {},
): OdfParagraph {
  const content: OdfParagraph = { spans: [], textBoxes: [], notes: [], pageBreaks: [] };

  function visit(node: XmlNode, around: TextStyle): void {
    const { font = '', isHidden, ...style } = around;
    const add = (text: string): void => void (isHidden || content.spans.push({ text, ...style }));
    if (node.name === TEXT_NODE) add(shownInFont(node.text.replace(/[ \t\n]+/g, ' '), font));
    else if (node.name === 's')
      add(' '.repeat(Math.min(MAX_SPACES, Number(node.attributes.c ?? 1))));
    else if (node.name === 'tab') add('\t');
    else if (node.name === 'line-break') add('\n');
    else if (node.name === 'soft-page-break') content.pageBreaks.push(content.spans.length);
    else if (node.name === 'note') content.notes.push(...findAll(node, 'note-body'));
    else if (DRAWN_SHAPES.includes(node.name)) content.textBoxes.push(node);
    else if (node.name === 'frame') {
      content.spans.push(...frameSpans(node, file));
      content.textBoxes.push(...findAll(node, 'text-box'));
    } else if (!NOT_CONTENT.has(node.name)) {
      const inner = textStyle(node, around, file);
      for (const next of node.children) visit(next, inner);
    }
  }

  visit(paragraph, outer);
  return content;
}
