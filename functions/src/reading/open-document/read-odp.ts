import { child, findAll, type XmlNode } from '../office/xml';
import type { Content, ReadOptions } from '../reader';
import { checkPageCount } from '../refusals';
import type { Shape, Slide, SlideParagraph } from '../slides/shape';
import { cellBlocks } from '../slides/shape-blocks';
import { slidesToContent } from '../slides/slides';
import { openOdf, textStyle } from './odf-package';
import { odfTable, slideParts } from './odf-structure';
import { DRAWN_SHAPES, frameSpans, odfParagraph } from './odf-text';

const SHAPES = ['frame', ...DRAWN_SHAPES];
const CENTIMETRES: Record<string, number> = { cm: 1, mm: 0.1, in: 2.54, pt: 2.54 / 72 };
const ROLES: Record<string, Shape['role']> = {
  title: 'title',
  notes: 'note',
  header: 'boilerplate',
  footer: 'boilerplate',
  'date-time': 'boilerplate',
  'page-number': 'boilerplate',
};

function centimetres(length = ''): number {
  return (parseFloat(length) || 0) * (CENTIMETRES[length.slice(-2)] ?? 1);
}

export function readOdp(bytes: Uint8Array, options: ReadOptions): Content {
  const file = openOdf(bytes, { ...options, withPictures: false });
  const pages = findAll(file.body, 'page');
  checkPageCount(pages.length);
  const layoutName = findAll(file.sharedStyles, 'master-page')[0]?.attributes['page-layout-name'];
  const layout = findAll(file.sharedStyles, 'page-layout').find(
    ({ attributes }) => attributes.name === layoutName,
  );
  const size = child(layout, 'page-layout-properties')?.attributes;
  const width = centimetres(size?.['page-width'] ?? '28cm');
  const height = centimetres(size?.['page-height'] ?? '21cm');

  function paragraphsOf(node: XmlNode): SlideParagraph[] {
    const style = textStyle(node, {}, file);
    const formula = frameSpans(node, file).filter(({ text }) => text);
    if (formula.length > 0) return [{ spans: formula }];
    return slideParts(node, file).map((part) => ({
      ...part,
      spans: odfParagraph(part.node, file, style).spans,
    }));
  }

  function toShape(node: XmlNode): Shape {
    const { attributes } = node;
    // A rotated shape gives its place as a translation, and a line by its first end.
    const [, x = attributes.x ?? attributes.x1, y = attributes.y ?? attributes.y1] =
      /translate ?\((\S+) ([^)]+)\)/.exec(attributes.transform ?? '') ?? [];
    const table = child(node, 'table');
    return {
      role: ROLES[attributes.class ?? ''] ?? 'body',
      top: centimetres(y) / height,
      left: centimetres(x) / width,
      width: centimetres(attributes.width) / width,
      paragraphs: table ? [] : paragraphsOf(node),
      ...(table && { rows: odfTable(table, (cell) => cellBlocks(paragraphsOf(cell))).flat() }),
    };
  }

  function toSlide(page: XmlNode): Slide {
    const notes = findAll(child(page, 'notes'), ...SHAPES).map(toShape);
    const shown = findAll(page, 'notes', ...SHAPES).filter(({ name }) => name !== 'notes');
    return {
      shapes: [...shown.map(toShape), ...notes.filter(({ role }) => role === 'note')],
      hasPicture: shown.some((node) => child(node, 'image')),
      isHidden: file
        .styles(page.attributes['style-name'])
        .some(
          (style) => child(style, 'drawing-page-properties')?.attributes.visibility === 'hidden',
        ),
    };
  }

  return slidesToContent(pages.map(toSlide));
}
