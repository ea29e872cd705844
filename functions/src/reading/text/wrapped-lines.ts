import { findMarker } from '../list-markers';

/** A long line that stops in the middle of a sentence. */
const WRAP = /[^\n]{50}[\p{Ll},]\n *\p{Ll}{2}/u;
const OPEN_LINE_END = /(?<=[\p{L}\p{N},)*>])\n *(?=(.{0,40}))/gu;
const STARTS_ENTRY = /^[^.,]*(:\s| [-–—=] )/;

/**
 * Joins the lines of prose that an editor wrapped. Students end their lines on purpose, and
 * seldom put a full stop after the last one alone.
 */
export function unwrapped(paragraph: string): string {
  if (!/[.?!:][)"”*]*$/.test(paragraph.slice(-5)) || !WRAP.test(paragraph)) return paragraph;
  return paragraph.replace(OPEN_LINE_END, (lineEnd, ahead: string) =>
    findMarker(ahead) || STARTS_ENTRY.test(ahead) ? lineEnd : ' ',
  );
}
