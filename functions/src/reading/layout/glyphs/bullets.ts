import { UNREAD_FORMULA } from '@core/materials/document';
import { findMarker } from '../../list-markers';
import { isLineBelow } from '../formulas';
import { copyGlyph, type Glyph, type Shape } from '../geometry';

// Distances are in ems of the item's text.
const MIN_BULLET = 0.14;
const MAX_BULLET = 0.85;
const MAX_NUMBER_DISC = 1.5;
const MAX_GAP = 2.5;
const MAX_BULLET_POINTS = 60;
const MAX_FORMULA_RUNS = 12;
/** Signs that serve as bullets only when they stand alone before a line, in a font of their own. */
const LONE_SIGN = /^[o§Ø→⇒➔➜➡⟶◮⊲⊳▹★⋆♦♣✦✱∘+>»›−]$/u;
/** A font of ornaments that names no glyph may give its bullet as any of these, which open no sentence. */
const MISNAMED_BULLET = /^[!#,;)\]}¨¡¢¤¦ª¯´¸üÒ\p{So}]$/u;
/** A minus before words is a dash. Browsers print a list's numbers in glyphs that do not say what they are. */
const ODD_MARKER = /^(?:− (?=(?:\d+ )?\p{L}{2})|\p{Cc}{1,2}\. )/u;

const MEANINGFUL_SIGN = /[©®°☐-☒✓-✘✅❌←-⇿]/u;

function isCompact({ left, right, top, bottom }: Shape): boolean {
  const [width, height] = [right - left, bottom - top];
  return width < MAX_BULLET_POINTS && width < 2 * height && height < 2 * width;
}

/** An arrowhead has a line that ends in it. */
function isArrowhead(head: Shape, shapes: Shape[]): boolean {
  const extent = ({ left, right, top, bottom }: Shape): number =>
    Math.max(right - left, bottom - top);
  const isAcross = (x: number): boolean => x > head.left - 0.5 && x < head.right + 0.5;
  const isLevel = (y: number): boolean => y > head.top - 0.5 && y < head.bottom + 0.5;
  return shapes.some(
    (shaft) =>
      (isAcross(shaft.left) || isAcross(shaft.right)) &&
      (isLevel(shaft.top) || isLevel(shaft.bottom)) &&
      extent(shaft) > 2.5 * extent(head),
  );
}

function standsBefore(shape: Shape, run: Glyph, maxSize: number): boolean {
  const height = (shape.bottom - shape.top) / run.size;
  const raised = (run.y - (shape.top + shape.bottom) / 2) / run.size;
  const gap = (run.left - shape.right) / run.size;
  return (
    height > MIN_BULLET &&
    height < maxSize &&
    raised > 0.1 &&
    raised < 0.6 &&
    gap > (shape.picture ? -0.1 : 0.2) &&
    gap < MAX_GAP
  );
}

/** PowerPoint draws a bullet whose font it lacks as a picture, with margins that reach into the text. */
function isPictureOfBullet({ left, right, top, bottom, picture }: Shape, run: Glyph): boolean {
  if (!picture) return false;
  const ems = (points: number): number => points / run.size;
  const isLevel = ems(run.y - top) > 0.8 && ems(bottom - run.y) > 0 && ems(bottom - top) < 1.5;
  return isLevel && ems(run.left - left) > 0.6 && Math.abs(ems(right - run.left)) < 0.55;
}

function opensLine(run: Glyph, before: Glyph | undefined): boolean {
  if (!before) return true;
  // A bullet may be set far larger than the lines are apart.
  const isHugeSign = run.text.length === 1 && run.size > 2 * before.size && !run.maths;
  const size = isHugeSign ? before.size : Math.max(run.size, before.size);
  const gap = (run.left - before.right) / size;
  const drop = Math.abs(run.y - before.y) / size;
  return (
    isLineBelow(run, before) ||
    drop > 1.5 ||
    gap > MAX_GAP ||
    (gap < -0.5 && drop > 0.8) ||
    run.right < before.left - size
  );
}

/** The marker that `run` is, where only its place before `text` shows that it is one. */
function markerText(run: Glyph, text: Glyph, shapes: Shape[]): string | null {
  const gap = (text.left - run.right) / text.size;
  if (gap < 0 || gap > MAX_GAP || Math.abs(run.y - text.y) > 0.5 * text.size) return null;
  // A typed bullet often has a size and a baseline of its own.
  const isEnlarged = run.size > 1.2 * text.size && gap > 0.25;
  if (!run.mono && run.text.length === 1 && findMarker(`${run.text}${isEnlarged ? ' ' : ''}x`))
    return run.text;
  if (/^\p{Cc}{1,2}\.?$/u.test(run.text) && gap > 0.15) return '•';
  if (gap < 0.25) return null;
  const isOwnFont = run.font !== text.font && !run.mono && !text.mono;
  if (isOwnFont && gap > 0.35 && MISNAMED_BULLET.test(run.text) && !MEANINGFUL_SIGN.test(run.text))
    return '•';
  const isGlyph = run.right - run.left < text.size && !run.written;
  if (
    run.text === UNREAD_FORMULA &&
    isGlyph &&
    gap > 0.4 &&
    /^\p{Lu}\p{L}* \p{L}|^\p{Lu}\p{Ll}{2}/u.test(text.text)
  )
    return '•';
  if (LONE_SIGN.test(run.text)) {
    const isDash = run.text === '−' && !run.maths && /\p{L}{2}/u.test(text.text);
    const isOperator = /[→⇒⟶+>−]/.test(run.text) && ((gap < 0.45 && !isDash) || text.mono);
    const isStep = /[→⇒⟶]/.test(run.text) && run.maths && text.text.length < 2;
    const isWord = run.text === 'o' && (text.mono || (!run.mono && gap < 0.38));
    return isOperator || isStep || isWord ? null : '•';
  }
  const isOnDisc = (shape: Shape): boolean =>
    shape.left < run.left && shape.right > run.right && standsBefore(shape, text, MAX_NUMBER_DISC);
  return /^\d{1,2}$/.test(run.text) && shapes.some(isOnDisc) ? `${run.text}.` : null;
}

/** The text of the line that starts with a run, as far as a few runs go. */
function startOfLine(runs: Glyph[], start: number, maxRuns: number): string {
  const following = runs.slice(start, start + maxRuns);
  const end = following.findIndex(
    (run, index) => index > 0 && opensLine(run, following[index - 1]),
  );
  return following
    .slice(0, end < 0 ? undefined : end)
    .map((run) => run.text)
    .join('');
}

/** The arrowheads and dots of a diagram also stand before text, but only before short labels. */
function isPhrase(runs: Glyph[], start: number, minLength: number): boolean {
  const text = startOfLine(runs, start, 4);
  if (/\p{L}/u.test(text)) return text.length >= minLength;
  return /.{3}[=<>≤≥≈]./.test(startOfLine(runs, start, MAX_FORMULA_RUNS));
}

/** Whether the shape is one of several alike, one above the other. */
function isInColumn(shape: Shape, shapes: Shape[], minCount: number): boolean {
  const isAlike = ({ left, right }: Shape): boolean =>
    Math.abs(left - shape.left) < 0.1 && Math.abs(right - shape.right) < 0.1;
  return new Set(shapes.filter(isAlike).map(({ top }) => Math.round(top))).size >= minCount;
}

/** Whether an unnamed glyph before a line stands right under or over one that is plainly a bullet. */
function isLikeOtherBullets(run: Glyph, runs: Glyph[]): boolean {
  const isBullet = (other: Glyph, index: number): boolean => {
    const text = runs[index + 1];
    const isAlike = other.text === run.text && other.font === run.font && other.left === run.left;
    return isAlike && text !== undefined && markerText(other, text, []) === '•';
  };
  return run.text === UNREAD_FORMULA && runs.some(isBullet);
}

/** Gives each list item whose bullet is a shape, a picture or an odd sign an ordinary marker. */
export function withDrawnBullets(runs: Glyph[], shapes: Shape[]): Glyph[] {
  const compact = shapes.filter(isCompact);
  const hasGuillemets = runs.some(({ text }) => text.includes('«'));
  return runs.flatMap((run, index) => {
    if (!opensLine(run, runs[index - 1]) || !isPhrase(runs, index, 1)) return run;
    const isShort = !isPhrase(runs, index, 3);
    if (!run.maths && !run.mono && ODD_MARKER.test(run.text))
      return copyGlyph(run, { text: run.text.replace(ODD_MARKER, '• ') });
    const next = runs[index + 1];
    const marker =
      next &&
      !isShort &&
      (markerText(run, next, compact) ?? (isLikeOtherBullets(run, runs) && '•'));
    // In a font for mathematics this sign also says that the line follows from the last.
    if (marker && run.text === '⇒' && run.maths) next.text = `⇒ ${next.text}`;
    if (marker) return copyGlyph(run, { text: marker, y: next.y, size: next.size, mono: false });
    // One of PowerPoint's bullets, which may stand closer to its text than a space.
    if (run.text.startsWith('»') && !hasGuillemets && !run.mono)
      return copyGlyph(run, { text: run.text.replace('»', '•') });
    // A tall bracket hangs from its top, so the line's baseline is that of what it encloses.
    const text = run.tall && next ? copyGlyph(run, { y: next.y }) : run;
    const bullet = compact.find(
      (shape) =>
        standsBefore(shape, text, MAX_BULLET) || (!isShort && isPictureOfBullet(shape, text)),
    );
    if (!bullet || findMarker(`${run.text} `) || isArrowhead(bullet, shapes)) return run;
    if (isShort && !isInColumn(bullet, compact, /\p{L}\p{Ll}/u.test(run.text) ? 2 : 3)) return run;
    return [
      copyGlyph(text, {
        text: '•',
        left: bullet.left,
        right: Math.min(bullet.right, run.left),
        tall: false,
        bold: false,
        mono: false,
        colour: false,
        underline: false,
        highlight: false,
      }),
      copyGlyph(run, { spaced: true }),
    ];
  });
}
