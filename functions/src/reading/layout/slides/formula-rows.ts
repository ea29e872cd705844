import { findMarker } from '../../list-markers';
import { joinLines, stretches, type Group, type Line } from '../geometry';

const MAX_GAP_EMS = 2;
/** Beyond this a slide is a map or a chart. */
const MAX_LINES = 150;
const ENDS_IN_SIGN = /[=+×≈≤≥∼⇒]$/;
const STARTS_WITH_SIGN = /^(?:[=×≈≤≥∼⇒]|\+(?: |$))/;
const RELATION = /.[=≈≤≥∼]./;

function goesOn(line: Line, last: Line): boolean {
  const gap = (line.left - last.right) / line.size;
  const meetAtSign = ENDS_IN_SIGN.test(last.text) || STARTS_WITH_SIGN.test(line.text);
  return meetAtSign && gap > -0.2 && gap < MAX_GAP_EMS && Math.abs(line.size / last.size - 1) < 0.2;
}

/**
 * An equation may be spread out to make room for labels under its terms, or be drawn term by term.
 * This makes one line of its parts, so that they are neither read among the labels nor as a table.
 */
export function withEquationsJoined(lines: Line[]): Line[] {
  if (lines.length > MAX_LINES) return lines;
  const terms = lines.filter(
    ({ text, spans }) => !spans[0]?.mono && !/\p{L}{4}/u.test(text) && !findMarker(text),
  );
  const equations = stretches(
    terms.toSorted((a, b) => a.y - b.y),
    (line, last) => line.y - last.y < 0.15 * line.size,
  )
    .flatMap((row) =>
      stretches(
        row.sort((a, b) => a.left - b.left),
        goesOn,
      ),
    )
    .filter((parts) => parts.length > 1 && RELATION.test(joinLines(parts).text));
  const equationOf = new Map<Line, Group>(
    equations.flatMap((parts) => parts.map((part) => [part, parts])),
  );
  return lines.flatMap((line) => {
    const parts = equationOf.get(line);
    if (!parts) return line;
    return line === parts[0] ? joinLines(parts) : [];
  });
}
