import { mainLine, textOf } from '../../formulas';
import { leftEdge, stretches, type Glyph } from '../../geometry';
import { joinGlyphs } from '../join-glyphs';

// Distances are in ems.
const MAX_ROW_DROP = 2.6;
const MAX_INDENT = 4;
const COLUMN_GAP = 0.7;
const SIGN = /^[=<>≤≥+−]$/;

/**
 * The rows that a lone brace gathers, out of the glyphs that follow it. They end where the
 * equation goes on at the brace's middle, as its number does, or where other text starts below.
 */
export function rowsOfCases(following: Glyph[]): Glyph[][] {
  const drawn = stretches(
    following,
    (glyph, last) => glyph.left > last.left - 1.5 * glyph.size || glyph.size < 0.9 * last.size,
  );
  const rows: Glyph[][] = [];
  for (const row of drawn) {
    const { y, size } = mainLine(row.slice(0, 3));
    const above = rows.at(-1);
    const drop = above ? (y - mainLine(above).y) / size : 1;
    const indent = above ? Math.abs(leftEdge(row) - leftEdge(above)) / size : 0;
    if (drop < 0.8 || drop > MAX_ROW_DROP || indent > MAX_INDENT) break;
    const end = row.findIndex(
      (glyph) =>
        !glyph.tall && Math.abs(glyph.y - y) > (glyph.size > 0.9 * size ? 0.4 : 0.9) * size,
    );
    // Browsers draw the cases column by column, so these rows lack their conditions.
    if (end >= 0 && row[end]?.y === rows[0]?.[0]?.y) return [];
    rows.push(end < 0 ? row : row.slice(0, end));
    if (end >= 0) break;
  }
  return rows;
}

/** A comma stands for the gap between a value and its condition, which would otherwise read as a product. */
export function writeCase(row: Glyph[]): string {
  const columns = stretches(
    row,
    (glyph, last) =>
      glyph.left - last.right < COLUMN_GAP * glyph.size ||
      SIGN.test(glyph.text) ||
      SIGN.test(last.text),
  );
  return columns.map((column) => textOf(joinGlyphs(column)).replace(/[,;]$/, '')).join(', ');
}
