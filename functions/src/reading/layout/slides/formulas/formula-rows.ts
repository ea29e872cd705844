import { findMarker } from '../../../list-markers';
import { joinLines, stretches, type Group, type Line } from '../../geometry';
import { EQUATION_NUMBER } from '../../tables';

const MAX_GAP_EMS = 2;
/** Beyond this a slide is a map or a chart. */
const MAX_LINES = 150;
const ENDS_IN_SIGN = /[=+×≈≡≤≥∼⇒⟹⇔⟺]$/;
const STARTS_WITH_SIGN = /^(?:[=×≈≡≤≥∼⇒⟹⇔⟺]|\+(?: |$))/;
/** A derivation's later steps have no left side. */
const LONE_RELATION = /^[=≈≤≥⇒⟹⇔]$/;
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
    ({ text, spans }) =>
      !spans[0]?.mono && (!/\p{L}{4}/u.test(text) || text.endsWith(' =')) && !findMarker(text),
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
    .filter(
      (parts) =>
        parts.length > 1 &&
        (RELATION.test(joinLines(parts).text) || LONE_RELATION.test(parts[0].text)),
    );
  const equationOf = new Map<Line, Group>(
    equations.flatMap((parts) => parts.map((part) => [part, parts])),
  );
  return lines.flatMap((line) => {
    const parts = equationOf.get(line);
    if (!parts) return line;
    return line === parts[0] ? joinLines(parts) : [];
  });
}

/** Browsers draw the numbers of a slide's equations apart from them. This puts each after its equation. */
export function withEquationsNumbered(lines: Line[]): Line[] {
  if (lines.length > MAX_LINES) return lines;
  const placed = [...lines];
  for (const number of lines.filter(({ text }) => EQUATION_NUMBER.test(text))) {
    const [equation, other] = placed.filter(
      (line) => line !== number && Math.abs(line.y - number.y) < 0.3 * line.size,
    );
    if (!equation || other || equation.right > number.left || !RELATION.test(equation.text))
      continue;
    placed.splice(placed.indexOf(number), 1);
    placed.splice(placed.indexOf(equation) + 1, 0, number);
  }
  return placed;
}
