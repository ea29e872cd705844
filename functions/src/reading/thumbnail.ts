import { type Canvas, createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import type { FileFormat } from '@core/materials/document';

const SIDE_PIXELS = 240;
const QUALITY = 70;
/** A larger picture on a PDF's first page is left blank, and never decoded. */
const MAX_IMAGE_PIXELS = 16_000_000;

async function firstPage(bytes: Uint8Array, format: FileFormat): Promise<Canvas | Image | null> {
  if (format === 'heic') return (await import('./ocr/decode-heic')).decodeHeic(bytes);
  if (['jpeg', 'png', 'gif', 'webp'].includes(format)) return loadImage(Buffer.from(bytes));
  if (format !== 'pdf') return null;
  const [{ withPdf }, { drawPage }] = await Promise.all([
    import('./pdf/open-pdf'),
    import('./pdf/recognition/page-picture'),
  ]);
  // pdf.js draws with its own copy of the canvas library, whose canvases ours cannot take.
  const drawn = await withPdf(bytes, MAX_IMAGE_PIXELS, async (pdf) =>
    (await drawPage(pdf, 1, 2 * SIDE_PIXELS)).encode('png'),
  );
  return loadImage(drawn);
}

/** A small WebP of a PDF's first page or of a picture. Other formats have no look of their own. */
export async function drawThumbnail(bytes: Uint8Array, format: FileFormat): Promise<Buffer | null> {
  const page = await firstPage(bytes, format);
  if (!page) return null;
  const scale = Math.min(1, SIDE_PIXELS / Math.max(page.width, page.height));
  const canvas = createCanvas(Math.ceil(page.width * scale), Math.ceil(page.height * scale));
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(page, 0, 0, canvas.width, canvas.height);
  return canvas.encode('webp', QUALITY);
}
