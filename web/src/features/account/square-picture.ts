import { PICTURE } from '@core/account-limits';

const QUALITIES = [0.85, 0.6, 0.3];

/** The middle of a photo as a small JPEG. Drawing it afresh also drops its location tags. */
export async function squarePicture(file: File): Promise<string> {
  const photo = await createImageBitmap(file).catch((cause: unknown) => {
    throw new Error(`${file.name} could not be read. Choose a JPEG, PNG or WebP picture.`, {
      cause,
    });
  });
  const size = PICTURE.sidePixels;
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot resize pictures.');
  const side = Math.min(photo.width, photo.height);
  const [left, top] = [(photo.width - side) / 2, (photo.height - side) / 2];
  // JPEG has no transparency, and would show it as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, size, size);
  context.imageSmoothingQuality = 'high';
  context.drawImage(photo, left, top, side, side, 0, 0, size, size);
  photo.close();

  const fitting = QUALITIES.map((quality) => canvas.toDataURL('image/jpeg', quality)).find(
    (dataUrl) => dataUrl.length <= PICTURE.maxDataUrlLength,
  );
  if (!fitting) throw new Error(`${file.name} has too much detail. Choose another picture.`);
  return fitting;
}
