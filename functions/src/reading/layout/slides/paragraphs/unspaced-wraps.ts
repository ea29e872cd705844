import { findMarker } from '../../../list-markers';
import { rightEdge, type Line } from '../../geometry';
import { isNextLine } from '../../next-line';
import type { TextBox } from './line-measures';

// Distances are in ems.
const MAX_DROP = 1.95;
const MAX_HANG = 3;
const MIN_WIDTH = 6.5;
/** A line ends this far short of its margin where the next may not start with a mark of punctuation. */
const MAX_SHORTFALL = 1.6;

/** Chinese is wrapped at any character, so a sentence's lines reach their margin up to its last. */
export function isUnspacedWrap(line: Line, last: Line, soFar: Line[], box: TextBox): boolean {
  if (!/\p{sc=Han}[”’）]?$/u.test(last.text) || !/^\p{sc=Han}/u.test(line.text)) return false;
  const { size } = last;
  const indent = (line.left - last.left) / size;
  const isAligned = soFar.length === 1 ? Math.abs(indent) < MAX_HANG : Math.abs(indent) < 0.3;
  if (!isAligned || !isNextLine(line, last, MAX_DROP) || Math.abs(line.size / size - 1) > 0.05)
    return false;
  const column = box.lines.filter((other) => Math.abs(other.size / size - 1) < 0.05);
  const isFull =
    last.right > rightEdge(column) - MAX_SHORTFALL * size &&
    last.right - last.left > MIN_WIDTH * size;
  if (!isFull || findMarker(line.text) || line.code) return false;
  // The entries of a list without bullets may be equally long too, but have no punctuation and leave room.
  const rest = box.lines.slice(box.lines.indexOf(line));
  const end = rest.findIndex(({ right }) => right < last.right - MAX_SHORTFALL * size);
  const paragraph = [...soFar, ...(end < 0 ? rest : rest.slice(0, end + 1))];
  const crossesSlide = last.right > 0.88 * box.slideWidth && !line.text.endsWith('：');
  return crossesSlide || paragraph.some(({ text }) => /[，。？！…]/.test(text));
}
