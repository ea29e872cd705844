import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type Canvas } from '@napi-rs/canvas';
import type { DrawnPage } from './pdf';

// A font that comes with a dependency, since a test machine may have none installed.
GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve('pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf'),
  'Fixture',
);

/** A picture of a printed page. `turns` are quarter turns clockwise. */
export function printedPicture(lines: string[], { turns = 0, shadow = false } = {}): Canvas {
  const [width, height] = [765, 990];
  const canvas = turns % 2 ? createCanvas(height, width) : createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((turns * Math.PI) / 2);
  context.translate(-width / 2, -height / 2);
  const light = context.createLinearGradient(0, 0, width, 0);
  light.addColorStop(0, 'white');
  light.addColorStop(0.6, shadow ? '#555' : 'white');
  context.fillStyle = light;
  context.fillRect(0, 0, width, height);
  context.fillStyle = 'black';
  context.font = '24px Fixture';
  lines.forEach((line, index) => context.fillText(line, 60, 220 + 32 * index));
  return canvas;
}

export function scanOf(lines: string[]): NonNullable<DrawnPage['scan']> {
  const picture = printedPicture(lines);
  return { jpeg: picture.encodeSync('jpeg', 90), width: picture.width, height: picture.height };
}

/** Adds the tag with which a camera says how its photo should be turned. */
export function withExifOrientation(jpeg: Buffer, orientation: number): Buffer {
  const tiff = `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  const segment = Buffer.from(`ffe10022 457869660000 ${tiff}`.replaceAll(' ', ''), 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}
