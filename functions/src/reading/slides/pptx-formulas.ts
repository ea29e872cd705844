/** Formulas that a slide holds only as pictures. They are marked, so that nothing is asked around them. */
import { imageSize } from 'image-size';
import { showsFormula } from '../ocr/formula-picture';
import { child, findAll, type XmlNode } from '../office/xml';
import type { Zip } from '../zip';
import type { Place } from './shape';

/** Equation editors paste drawings, which cannot be decoded here. */
const DRAWING = /\.(?:[ew]mf|pdf)$/i;
const MAX_PICTURES = 200;
const MAX_PIXELS = 4_000_000;
/** The width at which a whole slide is looked at. */
const SLIDE_PIXELS = 1400;
// Sizes are shares of the slide's.
const MIN_WIDTH = 0.05;
const MAX_HEIGHT = { picture: 0.5, drawing: 0.2 };
const MIN_DRAWING_ASPECT = 2;

/** Older programs keep only PowerPoint's picture of a box or a cell that has an equation in it. */
export function isEquationFallback(node: XmlNode): boolean {
  const isLocked = child(node, 'nvSpPr', 'cNvSpPr', 'spLocks')?.attributes.noTextEdit === '1';
  const isFilled = child(node, isLocked ? 'spPr' : 'tcPr', 'blipFill') !== undefined;
  return isFilled && findAll(node, 't').every(({ text }) => text.trim() === '');
}

async function looksLikeFormula(file: Zip, path: string, shownWidth: number): Promise<boolean> {
  const bytes = file.bytes(path);
  if (!bytes) return false;
  const { width, height } = imageSize(bytes);
  if (width * height > MAX_PIXELS || width < height) return false;
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const across = Math.ceil(Math.min(1, shownWidth) * SLIDE_PIXELS);
  const down = Math.ceil((across * height) / width);
  const context = createCanvas(across, down).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, across, down);
  context.drawImage(await loadImage(Buffer.from(bytes)), 0, 0, across, down);
  return showsFormula(context.getImageData(0, 0, across, down));
}

export type FormulaTest = (place: Place, picturePath: string) => Promise<boolean>;

/** Tells which of a deck's pictures are formulas. Each is looked at once, and only so many. */
export function formulaTest(file: Zip): FormulaTest {
  const verdicts = new Map<string, Promise<boolean>>();
  return async ({ width, height = 0 }, path) => {
    if (width < MIN_WIDTH || height <= 0 || height > MAX_HEIGHT.picture) return false;
    if (DRAWING.test(path))
      return height < MAX_HEIGHT.drawing && width > MIN_DRAWING_ASPECT * height;
    // A slide whose picture cannot be opened keeps its text.
    if (!verdicts.has(path) && verdicts.size < MAX_PICTURES)
      verdicts.set(
        path,
        looksLikeFormula(file, path, width).catch(() => false),
      );
    return verdicts.get(path) ?? false;
  };
}
