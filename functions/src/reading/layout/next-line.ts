import { overlapsHorizontally, type Extent } from './geometry';

const MAX_SINGLE_SPACING_EMS = 1.6;

/** From one baseline to another, in ems of the larger type. */
export function dropBetween(above: Extent, below: Extent): number {
  return (below.y - above.y) / Math.max(above.size, below.size);
}

/** Whether a line stands right under another, as the lines of one paragraph do. */
export function isNextLine(
  line: Extent,
  above: Extent,
  maxDropEms = MAX_SINGLE_SPACING_EMS,
): boolean {
  const drop = dropBetween(above, line);
  return drop > 0.5 && drop < maxDropEms && overlapsHorizontally(above, line);
}
