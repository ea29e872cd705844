import type { Shape } from '../layout/geometry';
import type { Font } from './fonts/fonts';

export type Matrix = readonly [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** What a PDF's `save` and `restore` keep, as far as it bears on where things are drawn. */
export interface GraphicsState {
  /** From the coordinates being drawn in to those of the page as shown. */
  matrix: Matrix;
  /** The bounds outside which nothing shows. */
  clip: Shape;
  /** Whether the fill is a strong colour, as against black, white or a grey. */
  coloured: boolean;
  /** As `#rrggbb`. Unset for a pattern. */
  fill: string | undefined;
  alpha: number;
  /** Set where paint mixes with what is under it. */
  blended: boolean;
  /** Set where a soft mask lets only some paint through. */
  masked: boolean;
  /** Set inside a see-through group, and inside a clip of which `clip` is only the bounds. */
  veiled: boolean;
  lineWidth: number;
  font: Font | undefined;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;
  /** Whether letters are filled, outlined, both or neither, by the PDF's number for it. */
  textMode: number;
  /** The start of the current line of text, and how far along it the next glyph goes. */
  lineMatrix: Matrix;
  advance: number;
}

export function initialState(matrix: Matrix, width: number, height: number): GraphicsState {
  return {
    matrix,
    clip: { left: 0, top: 0, right: width, bottom: height },
    coloured: false,
    fill: '#000000',
    alpha: 1,
    blended: false,
    masked: false,
    veiled: false,
    lineWidth: 1,
    font: undefined,
    fontSize: 0,
    characterSpacing: 0,
    wordSpacing: 0,
    horizontalScale: 1,
    leading: 0,
    rise: 0,
    textMode: 0,
    lineMatrix: IDENTITY,
    advance: 0,
  };
}

/** The transformation that applies `inner` first. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return [
    outer[0] * inner[0] + outer[2] * inner[1],
    outer[1] * inner[0] + outer[3] * inner[1],
    outer[0] * inner[2] + outer[2] * inner[3],
    outer[1] * inner[2] + outer[3] * inner[3],
    outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
    outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
  ];
}

export type Rectangle = readonly [x0: number, y0: number, x1: number, y1: number];

export function boundsOnPage([x0, y0, x1, y1]: Rectangle, [a, b, c, d, e, f]: Matrix): Shape {
  return {
    left: e + Math.min(a * x0, a * x1) + Math.min(c * y0, c * y1),
    right: e + Math.max(a * x0, a * x1) + Math.max(c * y0, c * y1),
    top: f + Math.min(b * x0, b * x1) + Math.min(d * y0, d * y1),
    bottom: f + Math.max(b * x0, b * x1) + Math.max(d * y0, d * y1),
  };
}

export function intersection(a: Shape, b: Shape): Shape {
  return {
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  };
}
