import { findMarker } from '../../../list-markers';
import { joinLines, type Line } from '../../geometry';
import { isNextLine } from '../../next-line';
import { isBulleted } from '../paragraphs/line-measures';

/** In ems. */
const MAX_HANG = 3;

function hangsUnder(line: Line, last: Line, item: Line): boolean {
  const indent = (line.left - item.left) / line.size;
  return indent > 0.3 && indent < MAX_HANG && isNextLine(line, last);
}

/** A table's cell or a second column would go on to its right or below it. */
function isRemarkOn(line: Line, remark: Line, next: Line | undefined): boolean {
  const isLevel = Math.abs(remark.y - line.y) < 0.1 && remark.size === line.size;
  const endsRow = !next || next.left < line.right || next.y - remark.y > 3 * line.size;
  const isText = /\p{L}/u.test(remark.text) && !findMarker(remark.text);
  return isLevel && endsRow && isText && remark.left > line.right;
}

/** Words that are set off to the right of a bullet's line belong to that bullet, and make no table. */
export function withRemarksInItems(lines: Line[]): Line[] {
  const result: Line[] = [];
  let item: Line | undefined;
  let afterRemark = false;
  for (const [index, line] of lines.entries()) {
    const last = result.at(-1);
    if (item && last && !afterRemark && isRemarkOn(last, line, lines[index + 1])) {
      result.splice(-1, 1, joinLines([last, line]));
      afterRemark = true;
      continue;
    }
    const goesOn = item && last && !findMarker(line.text) && hangsUnder(line, last, item);
    if (!goesOn) item = isBulleted(line) ? line : undefined;
    result.push(goesOn && afterRemark ? { ...line, afterBreak: true } : line);
    afterRemark = false;
  }
  return result;
}
