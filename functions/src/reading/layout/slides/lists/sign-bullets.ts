import { findMarker } from '../../../list-markers';
import { dropStart } from '../../../spans';
import type { Line } from '../../geometry';
import { isNextPiece } from '../../next-line';

const SAME_EDGE_POINTS = 1.5;
/** A sign, and then a word. */
const SIGN =
  /^([→⇒➔➜➡⟶»›>+−✗✘❌]|[-=]>(?= )|[–-](?=\p{Lu}\p{Ll})) ?(?=["“”„‘(]?(?:\p{L} )?[\p{L}\d][\p{L}\d’'-]*\p{L}(?:[ ,.:?]|$))/u;
/** Without a space and before a small letter, it is a command's option. */
const TYPED_DASH = /^--(?: .*\p{L}|\p{Lu}\p{Ll})/u;
/** These tell advantages from drawbacks, or a conclusion from its grounds, so they stay in the text. */
const MEANINGFUL = /[+−✗✘❌⇒]/u;

function signOf({ text, spans }: Line): string | undefined {
  if (spans[0]?.mono || findMarker(text)) return undefined;
  // A script without spaces has none after a dash either.
  if (/^[-–]\p{sc=Han}/u.test(text)) return text[0];
  return TYPED_DASH.test(text) ? '--' : SIGN.exec(text)?.[1];
}

function asItem(line: Line, sign: string): Line {
  const length = MEANINGFUL.test(sign) ? 0 : sign.length;
  const spans = [{ text: '• ' }, ...dropStart(line.spans, length)];
  return { ...line, spans, text: `• ${line.text.slice(length)}` };
}

/** An arrow, a plus or a dash without a space is a bullet on a slide where it opens several lines at one edge. Two hyphens always are. */
export function withSignsAsBullets(lines: Line[]): Line[] {
  // A sign after a tab leads on from the words before it.
  const signed = lines.filter((line, index) => {
    const last = lines[index - 1];
    return signOf(line) && !(last && isNextPiece(line, last));
  });
  const isRepeated = (line: Line): boolean =>
    signed.some((other) => other !== line && Math.abs(other.left - line.left) < SAME_EDGE_POINTS);
  const bullets = new Set(signed.filter(isRepeated).map(signOf)).add('--');
  return lines.map((line) => {
    const sign = signOf(line);
    return sign && signed.includes(line) && bullets.has(sign) ? asItem(line, sign) : line;
  });
}
