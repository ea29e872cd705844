import type { Block } from '@core/materials/document';
import { formatCounter } from '../list-markers';
import { plainText, type Span } from '../spans';

/** A slide with more shapes than this is a map or a chart, and has no order to find. */
export const MAX_ORDERED_SHAPES = 80;

export interface SlideParagraph {
  spans: Span[];
  /** Set on a bulleted or numbered paragraph. */
  item?: { level: number; label?: string };
  /** How many levels the paragraph is indented by, with or without a bullet. */
  indent?: number;
  /** The size of its type in shares of the slide's width and height, where the file gives it. */
  em?: { width: number; height: number };
}

/** In shares of the slide's height and width. */
export interface Place {
  top: number;
  left: number;
  width: number;
  height?: number;
}

/** A text box, table or diagram. */
export interface Shape extends Place {
  role: 'title' | 'body' | 'boilerplate' | 'note';
  paragraphs: SlideParagraph[];
  rows?: Block[];
  /** The largest type in the shape, where the file gives it. */
  fontPoints?: number;
}

export interface Slide {
  shapes: Shape[];
  hasPicture: boolean;
  isHidden: boolean;
}

/** Schemes have names such as "alphaLcParenR" and "arabicPeriod". */
export function numberLabel(scheme: string, count: number): string {
  const letterCase = scheme.includes('Uc') ? 'upper' : 'lower';
  const kind = scheme.startsWith('alpha') ? 'Letter' : scheme.startsWith('roman') ? 'Roman' : '';
  const counter = formatCounter(count, letterCase + kind);
  if (scheme.endsWith('ParenBoth')) return `(${counter})`;
  return counter + (scheme.endsWith('ParenR') ? ')' : '.');
}

export function joinedSpans(paragraphs: SlideParagraph[]): Span[] {
  return paragraphs.flatMap(({ spans }) => [...spans, { text: ' ' }]);
}

export function shapeText(shape: Shape): string {
  return plainText(joinedSpans(shape.paragraphs));
}

export function isFilled({ spans }: SlideParagraph): boolean {
  return spans.some(({ text }) => text.trim());
}

export function filledParagraphs({ paragraphs }: Shape): SlideParagraph[] {
  return paragraphs.filter(isFilled);
}

/** Below zero where one stands clear of the other. */
export function sharedWidth(a: Place, b: Place): number {
  return Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
}
