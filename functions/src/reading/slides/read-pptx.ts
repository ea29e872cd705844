import { UNREAD_FORMULA } from '@core/materials/document';
import type { Content } from '../reader';
import { checkPageCount, damagedFile } from '../refusals';
import { openPackage, type OfficePackage } from '../office/office-package';
import { formulaTest, isEquationFallback, type FormulaTest } from './pptx-formulas';
import { textParagraphs } from './pptx-text';
import type { Place, Shape, Slide, SlideParagraph } from './shape';
import { diagramParagraphs, tableRows } from './pptx-graphics';
import { slidesToContent } from './slides';
import { child, findAll, type XmlNode } from '../office/xml';

const MAIN_PART = 'ppt/presentation.xml';
const EMU_PER_POINT = 12_700;
/** The size of a plain text box's type where it states none. */
const DEFAULT_POINTS = 18;
const ROLES: Record<string, Shape['role']> = {
  title: 'title',
  ctrTitle: 'title',
  ftr: 'boilerplate',
  hdr: 'boilerplate',
  dt: 'boilerplate',
  sldNum: 'boilerplate',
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
  isFormula: FormulaTest;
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

function position(nodes: XmlNode[], deck: Deck): Place {
  const frame = nodes.flatMap((node) => findAll(node, 'xfrm'))[0] ?? nodes[0];
  return placeIn(frame, 'off', 'ext', deck);
}

function placeIn(frame: XmlNode | undefined, corner: string, size: string, deck: Deck): Place {
  const { x = 0, y = 0 } = child(frame, corner)?.attributes ?? {};
  const { cx = 0, cy = 0 } = child(frame, size)?.attributes ?? {};
  return {
    top: Number(y) / deck.height,
    left: Number(x) / deck.width,
    width: Number(cx) / deck.width,
    height: Number(cy) / deck.height,
  };
}

/** A group's members have coordinates of their own, which the group moves and stretches. */
function onSlide(members: Shape[], group: XmlNode, deck: Deck): Shape[] {
  const frame = child(group, 'grpSpPr', 'xfrm');
  const [outer, inner] = [
    placeIn(frame, 'off', 'ext', deck),
    placeIn(frame, 'chOff', 'chExt', deck),
  ];
  const [across = 1, down = 1] = ['cx', 'cy'].map((side) => {
    const scale =
      Number(child(frame, 'ext')?.attributes[side]) /
      Number(child(frame, 'chExt')?.attributes[side]);
    return Number.isFinite(scale) ? scale : 1;
  });
  return members.map((shape) => ({
    ...shape,
    top: outer.top + (shape.top - inner.top) * down,
    left: outer.left + (shape.left - inner.left) * across,
    width: shape.width * across,
    height: (shape.height ?? 0) * down,
  }));
}

function textShape(node: XmlNode, template: Template, deck: Deck): Shape {
  const type = placeholder(node)?.type;
  const family = lineage(node, template);
  const listStyles = family.map((member) => child(member, 'txBody', 'lstStyle'));
  if (type === 'body') listStyles.push(child(template.master, 'txStyles', 'bodyStyle'));
  const sizes = findAll(node, 'rPr').map(({ attributes }) => Number(attributes.sz ?? 0) / 100);
  const emOf = (points: number): SlideParagraph['em'] => {
    const size = EMU_PER_POINT * (points || (type ? 0 : DEFAULT_POINTS));
    return size > 0 ? { width: size / deck.width, height: size / deck.height } : undefined;
  };
  return {
    fontPoints: sizes.reduce((largest, size) => Math.max(largest, size), 0),
    role: ROLES[type ?? ''] ?? 'body',
    ...position(family, deck),
    paragraphs: textParagraphs(child(node, 'txBody'), listStyles, emOf),
  };
}

function unreadFormula(place: Place): Shape {
  return { role: 'body', ...place, paragraphs: [{ spans: [{ text: UNREAD_FORMULA }] }] };
}

async function readSlide(path: string, deck: Deck): Promise<Slide> {
  const slide = deck.file.part(path);
  if (!slide) throw damagedFile();
  const related = deck.file.related(path);
  const pathOf = (kind: string): string | undefined => related.find((r) => r.type === kind)?.path;
  const template = templateOf(pathOf('slideLayout') ?? '', deck);

  async function shapesOf(node: XmlNode): Promise<Shape[]> {
    if (/1|true/.test(findAll(node, 'cNvPr')[0]?.attributes.hidden ?? '')) return [];
    if (node.name === 'grpSp') return onSlide(await shapesIn(node), node, deck);
    const place = position([node], deck);
    if (
      isEquationFallback(node) ||
      findAll(node, 'oleObj')[0]?.attributes.progId?.startsWith('Equation')
    )
      return [unreadFormula(place)];
    if (node.name === 'sp') return [textShape(node, template, deck)];
    if (node.name === 'pic') {
      const pictureId = findAll(node, 'blip')[0]?.attributes.embed;
      const picture = related.find(({ id }) => id === pictureId)?.path ?? '';
      return (await deck.isFormula(place, picture)) ? [unreadFormula(place)] : [];
    }
    const diagramId = findAll(node, 'relIds')[0]?.attributes.dm;
    if (diagramId) {
      const diagram = deck.file.part(related.find(({ id }) => id === diagramId)?.path);
      return [{ role: 'body', ...place, paragraphs: diagramParagraphs(diagram) }];
    }
    const rows = tableRows(node);
    return rows.length > 0 ? [{ role: 'body', ...place, paragraphs: [], rows }] : [];
  }
  async function shapesIn(parent: XmlNode | undefined): Promise<Shape[]> {
    const shapes: Shape[][] = [];
    for (const node of findAll(parent, 'sp', 'grpSp', 'graphicFrame', 'pic'))
      shapes.push(await shapesOf(node));
    return shapes.flat();
  }

  const notes = findAll(deck.file.part(pathOf('notesSlide')), 'sp')
    .filter((shape) => placeholder(shape)?.type === 'body')
    .map((shape): Shape => ({
      role: 'note',
      top: 0,
      left: 0,
      width: 0,
      paragraphs: textParagraphs(shape),
    }));
  return {
    shapes: [...(await shapesIn(slide)), ...notes],
    hasPicture: findAll(slide, 'pic', 'graphicFrame').length > 0,
    isHidden: /0|false/.test(slide.attributes.show ?? ''),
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

export async function readPptx(bytes: Uint8Array): Promise<Content> {
  const file = openPackage(bytes);
  const presentation = file.part(MAIN_PART);
  const size = child(presentation, 'sldSz')?.attributes;
  const deck: Deck = {
    file,
    width: Number(size?.cx ?? 9_144_000),
    height: Number(size?.cy ?? 6_858_000),
    templates: new Map(),
    isFormula: formulaTest(file),
  };
  // The list gives the order; the numbers in the parts' names do not follow it.
  const ids = findAll(child(presentation, 'sldIdLst'), 'sldId');
  checkPageCount(ids.length);
  const paths = new Map(file.related(MAIN_PART).map(({ id, path }) => [id, path]));
  const slides: Slide[] = [];
  for (const { attributes } of ids)
    slides.push(await readSlide(paths.get(attributes['r:id'] ?? '') ?? '', deck));
  return slidesToContent(slides);
}
