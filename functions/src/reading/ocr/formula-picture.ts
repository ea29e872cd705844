/** Tells a picture of a formula from a photograph, a chart or a logo, by its pixels. */

/** A pixel whose colour is this far from the ground's, out of 255, is ink. */
const INK_CONTRAST = 90;
/** A pixel this near to the ground's colour is ground. */
const GROUND_CONTRAST = 16;
const MIN_GROUND_SHARE = 0.7;
/** A prime number, so that the sample does not fall on one column. */
const SAMPLE_PIXELS = 1009;
const MIN_SIGN_PIXELS = 6;
/** In widths of the equals sign. A chart's axes or a diagram's box are larger both ways. */
const MAX_SIGN_EXTENT = 6;
/** In the same unit. A larger filled area is a banner or a button. */
const MAX_SOLID_EXTENT = 2;
/** With more signs than this to each equals sign, it is a table, a listing or running text. */
const MAX_SIGNS_PER_EQUATION = 70;
/** Even a long derivation has fewer signs than a screenful of code. */
const MAX_SIGNS = 200;

/** Four bytes a pixel: red, green, blue and opacity. */
interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** Ink that hangs together, with its bounds in pixels. */
interface Sign {
  left: number;
  top: number;
  width: number;
  height: number;
  area: number;
}

/** The middle level of one colour, among pixels from all over the picture. */
function groundLevel({ width, height, data }: Pixels, channel: number): number {
  const sample = new Uint8Array(SAMPLE_PIXELS).map(
    (_, index) => data[4 * Math.floor((index * width * height) / SAMPLE_PIXELS) + channel] ?? 0,
  );
  return sample.sort()[SAMPLE_PIXELS >> 1] ?? 0;
}

/** One for each pixel of ink, or null when too little of the picture is plain ground. */
function inkOf(picture: Pixels): Uint8Array | null {
  const { width, height, data } = picture;
  const [red = 0, green = 0, blue = 0] = [0, 1, 2].map((channel) => groundLevel(picture, channel));
  const ink = new Uint8Array(width * height);
  let ground = 0;
  for (let at = 0; at < ink.length; at += 1) {
    const contrast = Math.max(
      Math.abs((data[4 * at] ?? 0) - red),
      Math.abs((data[4 * at + 1] ?? 0) - green),
      Math.abs((data[4 * at + 2] ?? 0) - blue),
    );
    if (contrast < GROUND_CONTRAST) ground += 1;
    if (contrast > INK_CONTRAST) ink[at] = 1;
  }
  return ground < MIN_GROUND_SHARE * ink.length ? null : ink;
}

/** Takes the sign that has the pixel `start` out of `ink`. */
function takeSign(ink: Uint8Array, width: number, start: number): Sign {
  let [left, right, bottom, area] = [width, 0, 0, 0];
  const waiting = [start];
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (!ink[at]) continue;
    ink[at] = 0;
    const x = at % width;
    left = Math.min(left, x);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, Math.floor(at / width) + 1);
    area += 1;
    waiting.push(at - width, at + width, x > 0 ? at - 1 : at, x < width - 1 ? at + 1 : at);
  }
  const top = Math.floor(start / width);
  return { left, top, width: right - left, height: bottom - top, area };
}

function isSolid({ width, height, area }: Sign): boolean {
  return area > 0.6 * width * height;
}

function isBar(sign: Sign): boolean {
  return sign.width >= MIN_SIGN_PIXELS && sign.width > 3.5 * sign.height && isSolid(sign);
}

function isEqualsSign(upper: Sign, lower: Sign): boolean {
  const drop = (lower.top - upper.top) / upper.width;
  const slack = Math.max(1, 0.1 * upper.width);
  const isLevel =
    Math.abs(upper.left - lower.left) <= slack && Math.abs(upper.width - lower.width) <= slack;
  return isLevel && drop > 0.2 && drop < 0.6;
}

function fitsInFormula(sign: Sign, equalsWidth: number): boolean {
  const maxExtent = isSolid(sign) ? MAX_SOLID_EXTENT : MAX_SIGN_EXTENT;
  return Math.min(sign.width, sign.height) < maxExtent * equalsWidth;
}

/** Whether a picture shows separate signs on a plain ground, with equals signs among them. */
export function showsFormula(picture: Pixels): boolean {
  const ink = inkOf(picture);
  if (!ink) return false;
  const signs: Sign[] = [];
  for (let at = ink.indexOf(1); at >= 0; at = ink.indexOf(1, at)) {
    if (signs.length === MAX_SIGNS) return false;
    signs.push(takeSign(ink, picture.width, at));
  }
  const bars = signs.filter(isBar);
  const equals = bars.filter((upper) => bars.some((lower) => isEqualsSign(upper, lower)));
  const equalsWidth = Math.max(0, ...equals.map(({ width }) => width));
  return (
    signs.length > 3 * equals.length &&
    signs.length <= MAX_SIGNS_PER_EQUATION * equals.length &&
    signs.every((sign) => fitsInFormula(sign, equalsWidth))
  );
}
