import type { Canvas } from '@napi-rs/canvas';
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { PICTURE_SIDE_PIXELS } from '../../ocr/recognise-pages';
import { OPS } from '../pdfjs';

const PAINTS_PICTURE = new Set([
  OPS.paintImageXObject,
  OPS.paintInlineImageXObject,
  OPS.paintImageMaskXObject,
]);

interface Graphics {
  /** The share of the page that pictures cover. Overlapping ones count twice. */
  pictureShare: number;
  /** Drawn shapes. Handwriting from a tablet, and type turned into outlines, come as these. */
  shapes: number;
}

/** By how much a transformation multiplies areas. */
function areaFactor(matrix: ArrayLike<number> | null | undefined): number {
  const [a = 1, b = 0, c = 0, d = 1] = Array.from(matrix ?? []);
  return Math.abs(a * d - b * c);
}

export async function measureGraphics(page: PDFPageProxy): Promise<Graphics> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const saved: number[] = [];
  let area = 1;
  let covered = 0;
  let shapes = 0;
  fnArray.forEach((operation, index) => {
    const args = argsArray[index] as number[] & [number[] | null];
    if (operation === OPS.save || operation === OPS.paintFormXObjectBegin) saved.push(area);
    if (operation === OPS.restore || operation === OPS.paintFormXObjectEnd) area = saved.pop() ?? 1;
    if (operation === OPS.transform) area *= areaFactor(args);
    if (operation === OPS.paintFormXObjectBegin) area *= areaFactor(args[0]);
    // A picture fills the unit square.
    if (PAINTS_PICTURE.has(operation)) covered += area;
    if (operation === OPS.constructPath || operation === OPS.paintImageMaskXObjectGroup)
      shapes += 1;
  });
  const { width, height } = page.getViewport({ scale: 1 });
  return { pictureShare: covered / (width * height), shapes };
}

export async function drawPage(
  pdf: PDFDocumentProxy,
  number: number,
  sidePixels = PICTURE_SIDE_PIXELS,
): Promise<Canvas> {
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: sidePixels / Math.max(width, height) });
  // Its own factory, since pdf.js can draw only with the copy of the canvas library that it loaded.
  const factory = pdf.canvasFactory as {
    create(width: number, height: number): { canvas: Canvas };
  };
  const { canvas } = factory.create(Math.ceil(viewport.width), Math.ceil(viewport.height));
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport }).promise;
  page.cleanup();
  return canvas;
}
