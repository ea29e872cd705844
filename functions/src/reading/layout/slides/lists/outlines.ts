import { findMarker } from '../../../list-markers';
import type { Group } from '../../geometry';

// Distances are in ems.
const MIN_INDENT = 0.8;
const MAX_INDENT = 3;
const MIN_ENTRIES = 4;
/** A heading starts with a capital, holds no signs of a program or a formula, and has no stop. */
const HEADING = /^[\p{Lu}\p{Lo}][\p{L}\p{N} ,:'’&/?()–-]*[\p{L}\p{N}?)]$/u;

function isEntry([line, wrapped]: Group): boolean {
  return !wrapped && !line.cells && !line.code && HEADING.test(line.text) && !findMarker(line.text);
}

/** A table of contents has no bullets, and shows its sections' parts by an indent alone. */
export function withOutlineAsList(groups: Group[]): Group[] {
  const lines = groups.map(([line]) => line);
  const [first] = lines;
  if (!first || groups.length < MIN_ENTRIES || !groups.every(isEntry)) return groups;
  const inner = lines.filter(({ left }) => Math.abs(left - first.left) > 0.5);
  const innerLeft = inner[0]?.left ?? first.left;
  const indent = (innerLeft - first.left) / first.size;
  const isOutline =
    indent > MIN_INDENT &&
    indent < MAX_INDENT &&
    lines.length - inner.length > 1 &&
    inner.every(({ left, size }) => Math.abs(left - innerLeft) < 0.5 && size <= first.size);
  if (!isOutline) return groups;
  return lines.map((line) => [
    { ...line, text: `• ${line.text}`, spans: [{ text: '• ' }, ...line.spans] },
  ]);
}
