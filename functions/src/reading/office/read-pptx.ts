import type { Content } from '../reader';
import { checkPageCount, damagedFile } from '../refusals';
import { makeRow, type Span } from '../spans';
import { openPackage, type OfficePackage } from './office-package';
import { textParagraphs } from './pptx-text';
import { joinedSpans, slidesToContent, type Shape, type Slide } from './slides';
import { child, findAll, type XmlNode } from './xml';

const MAIN_PART = 'ppt/presentation.xml';
const ROLES: Record<string, Shape['role']> = {
  title: 'title',
  ctrTitle: 'title',
  ftr: 'furniture',
  hdr: 'furniture',
  dt: 'furniture',
  sldNum: 'furniture',
};

/** The layout and master that a slide takes its positions and bullets from. */
interface Template {
  layout?: XmlNode;
  master?: XmlNode;
}

interface Deck {
  file: OfficePackage;
  width: number;
  height: number;
  templates: Map<string, Template>;
}

function placeholder(shape: XmlNode): { type: string; index?: string } | undefined {
  const attributes = child(shape, 'nvSpPr', 'nvPr', 'ph')?.attributes;
  return attributes && { type: attributes.type ?? 'body', index: attributes.idx };
}

/** A placeholder, then its counterparts on the layout and the master. */
function lineage(shape: XmlNode, { layout, master }: Template): XmlNode[] {
  const own = placeholder(shape);
  if (!own) return [shape];
  const ofType = (other: XmlNode): boolean => placeholder(other)?.type === own.type;
  const onLayout = findAll(layout, 'sp');
  return [
    shape,
    onLayout.find((other) => own.index && placeholder(other)?.index === own.index) ??
      onLayout.find(ofType),
    findAll(master, 'sp').find(ofType),
  ].filter((node) => node !== undefined);
}

function position(nodes: XmlNode[], deck: Deck): Pick<Shape, 'top' | 'left'> {
  const offset = nodes.flatMap((node) => findAll(node, 'off'))[0]?.attributes;
  return { top: Number(offset?.y ?? 0) / deck.height, left: Number(offset?.x ?? 0) / deck.width };
}

function textShape(node: XmlNode, template: Template, deck: Deck): Shape {
  const type = placeholder(node)?.type;
  const family = lineage(node, template);
  const listStyles = family.map((member) => child(member, 'txBody', 'lstStyle'));
  if (type === 'body') listStyles.push(child(template.master, 'txStyles', 'bodyStyle'));
  return {
    role: ROLES[type ?? ''] ?? 'body',
    ...position(family, deck),
    paragraphs: textParagraphs(child(node, 'txBody'), listStyles),
  };
}

function cellSpans(cell: XmlNode): Span[] {
  return joinedSpans(textParagraphs(cell));
}

function readSlide(path: string, deck: Deck): Slide {
  const slide = deck.file.part(path);
  if (!slide) throw damagedFile();
  const related = deck.file.related(path);
  const pathOf = (kind: string): string | undefined => related.find((r) => r.type === kind)?.path;
  const template = templateOf(pathOf('slideLayout') ?? '', deck);

  function shapesOf(node: XmlNode): Shape[] {
    if (node.name === 'sp') return [textShape(node, template, deck)];
    const place = position([node], deck);
    // A group's members have coordinates of their own, so they all take the group's place.
    if (node.name === 'grpSp') return shapesIn(node).map((shape) => ({ ...shape, ...place }));
    const diagramId = findAll(node, 'relIds')[0]?.attributes.dm;
    if (diagramId) {
      const diagram = deck.file.part(related.find(({ id }) => id === diagramId)?.path);
      const paragraphs = textParagraphs(diagram).map(({ spans }) => ({
        spans,
        item: { level: 1 },
      }));
      return [{ role: 'body', ...place, paragraphs }];
    }
    const rows = findAll(node, 'tr').flatMap(
      (row) => makeRow(findAll(row, 'tc').map(cellSpans)) ?? [],
    );
    return rows.length > 0 ? [{ role: 'body', ...place, paragraphs: [], rows }] : [];
  }
  function shapesIn(parent: XmlNode | undefined): Shape[] {
    return findAll(parent, 'sp', 'grpSp', 'graphicFrame').flatMap(shapesOf);
  }

  const notes = findAll(deck.file.part(pathOf('notesSlide')), 'sp')
    .filter((shape) => placeholder(shape)?.type === 'body')
    .map((shape): Shape => ({ role: 'note', top: 0, left: 0, paragraphs: textParagraphs(shape) }));
  return {
    shapes: [...shapesIn(slide), ...notes],
    hasPicture: findAll(slide, 'pic', 'graphicFrame').length > 0,
  };
}

function templateOf(layoutPath: string, { file, templates }: Deck): Template {
  const template = templates.get(layoutPath) ?? {
    layout: file.part(layoutPath),
    master: file.part(file.related(layoutPath).find(({ type }) => type === 'slideMaster')?.path),
  };
  templates.set(layoutPath, template);
  return template;
}

export function readPptx(bytes: Uint8Array): Content {
  const file = openPackage(bytes);
  const presentation = file.part(MAIN_PART);
  const size = child(presentation, 'sldSz')?.attributes;
  const deck: Deck = {
    file,
    width: Number(size?.cx ?? 9_144_000),
    height: Number(size?.cy ?? 6_858_000),
    templates: new Map(),
  };
  // The list gives the order; the numbers in the parts' names do not follow it.
  const ids = findAll(child(presentation, 'sldIdLst'), 'sldId');
  checkPageCount(ids.length);
  const paths = new Map(file.related(MAIN_PART).map(({ id, path }) => [id, path]));
  return slidesToContent(
    ids.map(({ attributes }) => readSlide(paths.get(attributes['r:id'] ?? '') ?? '', deck)),
  );
}
