import { findMarker } from '../../../list-markers';
import { dropStart } from '../../../spans';
import type { Line } from '../../geometry';

const SAME_EDGE_POINTS = 1.5;
/** A sign, and then a word. */
const SIGN =
  /^([→⇒➔➜➡⟶»›>+−✗✘❌]|[–-](?=\p{Lu}\p{Ll})) ?(?=["“”„‘(]?(?:\p{L} )?[\p{L}\d][\p{L}\d’'-]*\p{L}(?:[ ,.:?]|$))/u;
/** These tell advantages from drawbacks, so they stay in the text. */
const VERDICT = /[+−✗✘❌]/u;

function signOf({ text, spans }: Line): string | undefined {
  return spans[0]?.mono || findMarker(text) ? undefined : SIGN.exec(text)?.[1];
}

function asItem(line: Line, sign: string): Line {
  const length = VERDICT.test(sign) ? 0 : sign.length;
  const spans = [{ text: '• ' }, ...dropStart(line.spans, length)];
  return { ...line, spans, text: `• ${line.text.slice(length)}` };
}

/** An arrow, a plus or a dash without a space is a bullet on a slide where it opens several lines at one edge. */
export function withSignsAsBullets(lines: Line[]): Line[] {
  const signed = lines.filter(signOf);
  const isRepeated = (line: Line): boolean =>
    signed.some((other) => other !== line && Math.abs(other.left - line.left) < SAME_EDGE_POINTS);
  const bullets = new Set(signed.filter(isRepeated).map(signOf));
  return lines.map((line) => {
    const sign = signOf(line);
    return sign && bullets.has(sign) ? asItem(line, sign) : line;
  });
}
