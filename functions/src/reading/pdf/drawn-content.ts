import type { PDFPageProxy } from 'pdfjs-dist';
import type { Shape } from '../layout/geometry';
import { hasHue } from '../marks';
import { loadFont, type Font, type FontGlyph, type Fonts } from './fonts/fonts';
import {
  boundsOnPage,
  IDENTITY,
  initialState,
  intersection,
  multiply,
  type GraphicsState,
  type Matrix,
  type Rectangle,
} from './graphics-state';
import { withoutHiddenText } from './hidden-text';
import {
  addOmittedPicture,
  addPath,
  addPicture,
  addShape,
  MAX_SHAPES,
  noteFrame,
  type Painting,
} from './painting';
import type { ParsedPage } from './parse-pages';
import { OPS } from './pdfjs';
import { placeGlyphs, type DrawnGlyph } from './place-glyphs';
import type { Tags } from './tags';

/** What a page draws, in the order of drawing, in points from the top left of the page as shown. */
export interface DrawnContent {
  width: number;
  height: number;
  glyphs: DrawnGlyph[];
  shapes: Shape[];
  /** The paths and embedded pages, painted or not, that could each hold a slide of a handout. */
  frames: Shape[];
}

interface Drawing extends Painting {
  fonts: Fonts;
  initial: GraphicsState;
  saved: GraphicsState[];
  tags: Tags | undefined;
}

function save({ saved, state }: Drawing): void {
  saved.push({ ...state });
}

function restore(drawing: Drawing): void {
  drawing.state = drawing.saved.pop() ?? drawing.state;
}

function beginForm(drawing: Drawing, [matrix, extent]: [Matrix | null, Rectangle | null]): void {
  save(drawing);
  const { state } = drawing;
  state.matrix = multiply(state.matrix, matrix ?? IDENTITY);
  state.veiled ||= state.alpha < 1 || state.blended || state.masked;
  if (!extent) return;
  const bounds = boundsOnPage(extent, state.matrix);
  noteFrame(drawing, bounds);
  state.clip = intersection(state.clip, bounds);
}

type Placing = [id: string, extent: Rectangle, placing: Matrix, matrix: Matrix];

/** An annotation is drawn afresh, whatever state the page's content has left. */
function beginAnnotation(drawing: Drawing, [, extent, placing, matrix]: Placing): void {
  const { initial } = drawing;
  drawing.openTags = [];
  drawing.state = {
    ...initial,
    clip: intersection(initial.clip, boundsOnPage(extent, initial.matrix)),
    matrix: multiply(multiply(initial.matrix, placing), matrix),
  };
}

function startLine({ state }: Drawing, matrix: Matrix): void {
  state.lineMatrix = matrix;
  state.advance = 0;
}

function moveText(drawing: Drawing, [x, y]: [number, number]): void {
  startLine(drawing, multiply(drawing.state.lineMatrix, [1, 0, 0, 1, x, y]));
}

function setFont({ state, fonts }: Drawing, [id, size]: [string, number]): void {
  state.font = fonts.get(id);
  state.fontSize = size;
}

type Setting = [name: string, value: unknown];

function fontSettings([settings]: [Setting[]]): [string, number][] {
  return settings.filter(([name]) => name === 'Font').map(([, value]) => value as [string, number]);
}

function applySettings(drawing: Drawing, values: [Setting[]]): void {
  const { state } = drawing;
  for (const font of fontSettings(values)) setFont(drawing, font);
  for (const [name, value] of values[0]) {
    if (name === 'ca') state.alpha = value as number;
    if (name === 'BM') state.blended = value !== 'source-over';
    if (name === 'SMask') state.masked = Boolean(value);
  }
}

function setFill({ state }: Drawing, colour?: string): void {
  if (colour === state.fill) return;
  state.fill = colour;
  state.coloured = hasHue(colour);
}

/** What a soft mask draws is not painted on the page. */
function beginGroup(drawing: Drawing, [{ smask }]: [{ smask?: unknown }]): void {
  save(drawing);
  if (smask) drawing.state.veiled = true;
}

function beginContent({ openTags, tags }: Drawing, [, id]: [unknown, unknown?]): void {
  openTags.push(typeof id === 'number' ? tags?.(id) : openTags.at(-1));
}

const OPERATORS: Record<number, (drawing: Drawing, values: never) => unknown> = {
  [OPS.save]: save,
  [OPS.restore]: restore,
  [OPS.transform]: ({ state }, matrix: Matrix) => (state.matrix = multiply(state.matrix, matrix)),
  [OPS.paintFormXObjectBegin]: beginForm,
  [OPS.paintFormXObjectEnd]: restore,
  [OPS.beginAnnotation]: beginAnnotation,
  [OPS.clip]: (drawing) => (drawing.clipping = true),
  [OPS.eoClip]: (drawing) => (drawing.clipping = true),
  [OPS.constructPath]: addPath,
  [OPS.shadingFill]: (drawing) => addShape(drawing, drawing.state.clip),
  [OPS.paintImageXObject]: addPicture,
  [OPS.paintInlineImageXObject]: addPicture,
  [OPS.paintImageMaskXObject]: addPicture,
  [OPS.paintSolidColorImageMask]: addPicture,
  [OPS.setFillRGBColor]: (drawing, [hex]: [string]) => setFill(drawing, hex),
  [OPS.setFillColorN]: (drawing) => setFill(drawing),
  [OPS.setFillTransparent]: (drawing) => setFill(drawing),
  [OPS.beginGroup]: beginGroup,
  [OPS.endGroup]: restore,
  [OPS.beginMarkedContent]: beginContent,
  [OPS.beginMarkedContentProps]: beginContent,
  [OPS.endMarkedContent]: ({ openTags }) => openTags.pop(),
  [OPS.setLineWidth]: ({ state }, [value]: [number]) => (state.lineWidth = value),
  [OPS.setGState]: applySettings,
  [OPS.setFont]: setFont,
  [OPS.beginText]: (drawing) => startLine(drawing, IDENTITY),
  [OPS.setTextMatrix]: (drawing, [matrix]: [Matrix]) => startLine(drawing, matrix),
  [OPS.moveText]: moveText,
  [OPS.setLeadingMoveText]: (drawing, step: [number, number]) => {
    drawing.state.leading = -step[1];
    moveText(drawing, step);
  },
  [OPS.nextLine]: (drawing) => moveText(drawing, [0, -drawing.state.leading]),
  [OPS.setLeading]: ({ state }, [value]: [number]) => (state.leading = value),
  [OPS.setCharSpacing]: ({ state }, [value]: [number]) => (state.characterSpacing = value),
  [OPS.setWordSpacing]: ({ state }, [value]: [number]) => (state.wordSpacing = value),
  [OPS.setHScale]: ({ state }, [percent]: [number]) => (state.horizontalScale = percent / 100),
  [OPS.setTextRise]: ({ state }, [value]: [number]) => (state.rise = value),
  [OPS.setTextRenderingMode]: ({ state }, [mode]: [number]) => (state.textMode = mode),
  [OPS.showText]: (drawing, [items]: [(FontGlyph | number)[]]) =>
    placeGlyphs(items, drawing.state, drawing),
};

/** A font may show what kind it is only after its first few glyphs, so all are looked at first. */
async function learnFonts(
  page: PDFPageProxy,
  operators: number[],
  values: unknown[],
  fonts: Fonts,
): Promise<void> {
  const saved: (Font | undefined)[] = [];
  let font: Font | undefined;
  for (let index = 0; index < operators.length; index += 1) {
    const operator = operators[index];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(font);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) font = saved.pop();
    if (operator === OPS.showText) font?.observe((values[index] as [(FontGlyph | number)[]])[0]);
    if (operator !== OPS.setFont && operator !== OPS.setGState) continue;
    const [id] =
      operator === OPS.setFont
        ? (values[index] as [string])
        : (fontSettings(values[index] as [Setting[]])[0] ?? []);
    if (id) font = fonts.get(id) ?? (await loadFont(page, id, fonts));
  }
}

const ENDS_PLACING = new Set([OPS.restore, OPS.paintFormXObjectEnd, OPS.endMarkedContent]);
const PREPARES = new Set([
  OPS.setGState,
  OPS.setRenderingIntent,
  OPS.setFillRGBColor,
  OPS.beginMarkedContent,
  OPS.beginMarkedContentProps,
]);

/** Whether nothing is drawn with the transformation at `index`. */
function goesUnused(operators: number[], index: number): boolean {
  let next = index + 1;
  while (PREPARES.has(operators[next] ?? -1)) next += 1;
  return ENDS_PLACING.has(operators[next] ?? OPS.restore);
}

/**
 * Follows pdf.js's drawing instructions for a page. Its text extraction would not do: that gives
 * neither the place of each glyph, nor the rules and bullets on which the meaning depends.
 */
export async function readDrawnContent(
  { page, fnArray, argsArray, tags }: ParsedPage,
  fonts: Fonts,
): Promise<DrawnContent> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  await learnFonts(page, fnArray, argsArray, fonts);

  const initial = initialState(transform as unknown as Matrix, width, height);
  const drawing: Drawing = {
    fonts,
    initial,
    state: { ...initial },
    saved: [],
    tags,
    openTags: [],
    glyphs: [],
    paints: [],
    frames: [],
    pageArea: width * height,
    afterSpace: false,
    clipping: false,
  };
  fnArray.forEach((operator, index) => {
    OPERATORS[operator]?.(drawing, argsArray[index] as never);
    if (operator === OPS.transform && goesUnused(fnArray, index)) addOmittedPicture(drawing);
  });
  page.cleanup();
  const { paints, frames } = drawing;
  // Where some shapes went unrecorded, what lies behind the text is not known.
  const glyphs =
    paints.length < MAX_SHAPES ? withoutHiddenText(drawing.glyphs, paints) : drawing.glyphs;
  return { width, height, glyphs, shapes: paints.map(({ bounds }) => bounds), frames };
}
