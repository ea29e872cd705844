import { findMarker } from '../../list-markers';
import { allAre } from '../../spans';
import {
  commonest,
  overlapsHorizontally,
  rightEdge,
  stretches,
  type Group,
  type Line,
  type PageLayout,
} from '../geometry';
import { isCode, SENTENCE_END, type Typography } from '../paragraphs';

/** The share of a slide's height in which the title of an ordinary slide starts. */
const TITLE_AREA = 0.3;
const MAX_TITLE_LINES = 4;
/** In ems: from one line to the next at a spacing of one and a half. */
const MAX_SPACED_DROP = 1.9;
const MAX_PHRASE_CHARACTERS = 80;
/** A title may be a sentence, but not a longer one. */
const MAX_SENTENCE_CHARACTERS = 140;
const MIN_SENTENCE_WORDS = 6;
const LARGER = 1.08;
const SAME_PLACE_POINTS = 1.5;

/** The size and place that most of a deck's titles have. */
interface UsualTitle {
  isExactly(line: Line): boolean;
  isLike(line: Line): boolean;
}

function hasWords({ text }: Line): boolean {
  return /\p{L}.*[\p{L}\p{N}+#]/u.test(text);
}

function couldBeTitle(line: Line): boolean {
  const marker = findMarker(line.text);
  const isFormula =
    /[∑∏∫=]/.test(line.text) && !/\p{L}{4}|\p{Lo}|^\p{Lu}\p{Ll}+ |\?$/u.test(line.text);
  return hasWords(line) && !isFormula && (!marker || marker.label !== undefined);
}

/** The slide without the lines to which its bullets wrap, which have no bullet to tell them by. */
function withoutItemTails(slide: PageLayout): PageLayout {
  const wraps = (line: Line, last: Line, [first = last]: Line[]): boolean => {
    const marker = findMarker(first.text);
    const drop = (line.y - last.y) / line.size;
    const isUnder = drop > 0.7 && drop < 1.5 && overlapsHorizontally(last, line);
    const isAlike = Math.abs(line.size / last.size - 1) < 0.05 && !findMarker(line.text);
    return marker !== null && marker.label === undefined && isUnder && isAlike;
  };
  return { ...slide, lines: stretches(slide.lines, wraps).map(([first]) => first) };
}

function largest(lines: Line[]): Line | undefined {
  const size = Math.max(...lines.map((line) => line.size));
  return lines
    .filter((line) => LARGER * line.size > size)
    .sort((a, b) => a.y - b.y || a.left - b.left)[0];
}

function topLine({ lines, height }: PageLayout): Line | undefined {
  return largest(lines.filter((line) => line.y < TITLE_AREA * height && couldBeTitle(line)));
}

/** The rest of the title that `first` starts: beside it, and wrapped below it. */
function wholeTitle(first: Line, lines: Line[], bodySize: number, maxDrop = 1.55): Group {
  const title: Group = [first];
  const alike = lines
    .filter((line) => line !== first && Math.abs(line.size / first.size - 1) < 0.12)
    .sort((a, b) => (Math.abs(a.y - b.y) < first.size / 2 ? a.left - b.left : a.y - b.y));
  for (const line of alike) {
    const last = title.at(-1) ?? first;
    const drop = (line.y - last.y) / first.size;
    const isBeside =
      Math.abs(drop) < 0.4 && line.left > last.right && line.left < last.right + 3 * first.size;
    // Lines in the title's very own type belong to it even when they are spaced widely.
    const isOwnType = line.size === first.size && first.size > 1.3 * bodySize;
    const reach = isOwnType ? Math.max(maxDrop, MAX_SPACED_DROP) : maxDrop;
    const isBelow =
      drop > 0.7 && drop < reach && title.some((other) => overlapsHorizontally(other, line));
    // In type as small as the body's, only a sentence that runs on is still the title.
    const standsOut = first.size > LARGER * bodySize;
    const goesOn = standsOut
      ? !findMarker(line.text) || (isOwnType && /^[-–—]/.test(line.text))
      : /^\p{Ll}/u.test(line.text);
    // A title is not wrapped after a few words to go on across the slide.
    const opensBody =
      !isOwnType &&
      line.text.length > Math.max(35, 2.5 * last.text.length) &&
      !/:$/.test(last.text);
    if (isBeside || (isBelow && goesOn && !opensBody)) title.push(line);
  }
  return title;
}

/** What a title's colon announces, in type that is too large for the body. */
function afterColon(title: Group, lines: Line[], bodySize: number): Line[] {
  const last = title.at(-1) ?? title[0];
  const [next] = lines.filter((line) => line.y > last.y + last.size / 2).sort((a, b) => a.y - b.y);
  if (!next || !last.text.endsWith(':') || findMarker(next.text)) return [];
  const isLarge = next.size > Math.max(1.3 * bodySize, 0.7 * last.size);
  const isNear = next.y - last.y < 2.3 * next.size && overlapsHorizontally(last, next);
  return isLarge && isNear ? wholeTitle(next, lines, bodySize) : [];
}

/** Whether a few words at the very top have a clear gap below them, as only a title has. */
function standsAlone(title: Group, rest: Line[], slideHeight: number): boolean {
  const last = title.at(-1) ?? title[0];
  const text = title.map((line) => line.text).join(' ');
  const isPhrase =
    text.length < MAX_PHRASE_CHARACTERS && !/[.,;:،]$/.test(text) && !findMarker(text);
  const isClear = rest.every((line) => line.y > last.y + 2.5 * last.size);
  return isPhrase && isClear && title[0].y < 0.2 * slideHeight;
}

/** A section's slide holds its name and a line or two in smaller type right below. */
function opensSection(title: Group, rest: Line[]): boolean {
  const last = title.at(-1) ?? title[0];
  const isBelow = (line: Line): boolean =>
    line.y > last.y && line.y < last.y + 3 * last.size && overlapsHorizontally(line, last);
  return rest.length > 0 && rest.length <= 2 && rest.every(isBelow);
}

/** Whether a few bold words head plain text that is no larger, as on a slide that is centred. */
function headsInBold(title: Group, rest: Line[]): boolean {
  const [first] = title;
  const isPlainBelow = ({ y, size, spans }: Line): boolean =>
    y > first.y && size < first.size && !allAre(spans, 'bold');
  const isPhrase = title.length === 1 && !/[.,;:]$/.test(first.text);
  return isPhrase && allAre(first.spans, 'bold') && rest.length > 0 && rest.every(isPlainBelow);
}

function isParagraph(lines: Group): boolean {
  const text = lines.map((line) => line.text).join(' ');
  return text.length > MAX_SENTENCE_CHARACTERS && /\.["”]?$/.test(text);
}

/** Whether a full line in the body's type goes on below, in a sentence that is spaced too widely for a title. */
function opensSentence(title: Group, { lines, width }: PageLayout, bodySize: number): boolean {
  const last = title.at(-1) ?? title[0];
  const goesOn = ({ left, y, size, text }: Line): boolean =>
    size === last.size &&
    Math.abs(left - last.left) < 1 &&
    y > last.y &&
    y < last.y + 2 * size &&
    /^\p{Ll}/u.test(text);
  return (
    last.size < LARGER * bodySize && last.right - last.left > 0.7 * width && lines.some(goesOn)
  );
}

/** Whether the lines are a sentence in the body's type, which leads into the text below. */
function isLeadIn(title: Group, bodySize: number): boolean {
  const text = title.map((line) => line.text).join(' ');
  const isPlain = title[0].size < LARGER * bodySize && !allAre(title[0].spans, 'bold');
  return (
    isPlain && (text.endsWith(',') || (text.length > MAX_PHRASE_CHARACTERS && /[.:]$/.test(text)))
  );
}

/** Whether a whole sentence opens a slide away from the titles' place, or in the type of the text below. */
function isBodySentence(title: Group, rest: Line[], usual: UsualTitle): boolean {
  const [first] = title;
  const text = title.map((line) => line.text).join(' ');
  // A Chinese character counts as half a word.
  const words = text.split(' ').length + (text.match(/\p{sc=Han}/gu)?.length ?? 0) / 2;
  if (words < MIN_SENTENCE_WORDS || !/[^.][.。]["”]?$/.test(text)) return false;
  if (usual.isExactly(first) || allAre(first.spans, 'bold')) return false;
  const minSize = usual.isLike(first) ? first.size : 0.8 * first.size;
  return rest.some((line) => line.size >= minSize && hasWords(line));
}

/** A section's name may be no larger than the one line under it, where both are larger than the body. */
function headsSection([first, second]: Group, [below, other]: Line[], bodySize: number): boolean {
  if (second || other || !below || /[.,;:]$/.test(first.text)) return false;
  const isUnder = below.y > first.y && overlapsHorizontally(first, below);
  return isUnder && below.size <= first.size && first.size > 1.2 * bodySize;
}

/** A title's first line, such as "Exercise 1", may be a little smaller than its second. */
function withLineAbove(title: Group, lines: Line[], bodySize: number): Group {
  const [first] = title;
  const above = lines.find(
    (line) =>
      !title.includes(line) &&
      line.size > Math.max(LARGER * bodySize, 0.75 * first.size) &&
      line.y < first.y - 0.7 * first.size &&
      line.y > first.y - 1.3 * first.size &&
      Math.abs(line.left - first.left) < 1 &&
      couldBeTitle(line),
  );
  return above ? [above, ...title] : title;
}

function titleOf(
  slide: PageLayout,
  isFirstSlide: boolean,
  typography: Typography,
  usual: UsualTitle,
): Group | undefined {
  const { lines } = slide;
  const starts = withoutItemTails(slide);
  const inPlace = starts.lines.filter(
    (line) => /[\p{L}\p{N}]/u.test(line.text) && usual.isExactly(line),
  );
  const placed = largest(inPlace);
  const highest = topLine(starts);
  const top = placed && !(highest && highest.y < placed.y - placed.size / 2) ? placed : highest;
  const biggest = largest(starts.lines.filter(couldBeTitle)) ?? top;
  if (!biggest) return undefined;
  // An opening slide or a section's has its title further down, in the largest type.
  const isDwarfed = top && top.size < typography.size && biggest.size > 2 * top.size;
  // A course's code may stand in the opening slide's corner, as high as other slides' titles.
  const isInCorner = top && isFirstSlide && top.left > 0.6 * slide.width;
  const first =
    top && ((usual.isLike(top) && !isDwarfed && !isInCorner) || biggest.size < 1.25 * top.size)
      ? top
      : biggest;
  const others = lines.filter((line) => line.y > first.y + first.size / 2);
  const ownSize = commonest(
    others,
    (line) => line.size,
    (line) => line.text.length,
  );
  // An opening slide may have a blank line in its title.
  const isOpening =
    !usual.isLike(first) && first.size > (isFirstSlide ? 1.3 : 1.6) * typography.size;
  const title = wholeTitle(
    first,
    lines,
    Math.min(typography.size, ownSize || Infinity),
    isOpening ? 2.6 : undefined,
  );
  title.push(...afterColon(title, lines, typography.size));
  if (title.length > MAX_TITLE_LINES)
    return usual.isLike(first) || first.size > 1.2 * typography.size ? [first] : undefined;
  if (isParagraph(title) || opensSentence(title, slide, typography.size)) return undefined;
  const rest = lines.filter((line) => !title.includes(line));
  if (!isFirstSlide && isBodySentence(title, rest, usual)) return undefined;
  if (usual.isLike(first)) return title;

  if (rest.length > 0 && isLeadIn(title, typography.size)) return undefined;
  if (first.size > 0.8 * typography.size && headsInBold(title, rest)) return title;
  const isLargest = rest.every((line) => first.size > LARGER * line.size || !couldBeTitle(line));
  const minOpening = allAre(first.spans, 'bold') ? 0.95 : LARGER;
  if (isFirstSlide && first.size > minOpening * typography.size) return title;
  if (isLargest && first.size >= (opensSection(title, rest) ? 0.7 : 0.95) * typography.size)
    return isCode(first, typography) && first.size < 1.2 * typography.size ? undefined : title;
  if (headsSection(title, rest, typography.size)) return title;
  const comesLater = (line: Line): boolean =>
    line.y > first.y + first.size / 2 ||
    (line.left > first.right && LARGER * line.size < first.size);
  const isFirst = first === top && rest.every(comesLater);
  const isPhrase = title.length === 1 && !SENTENCE_END.test(first.text.replace(/[?:]$/, ''));
  const isText = first.size >= 0.9 * typography.size && !isCode(first, typography);
  const isBoldText = first.size >= 0.75 * typography.size && allAre(first.spans, 'bold');
  if (isFirst && (isText || isBoldText) && standsAlone(title, rest, slide.height)) return title;
  const standsOut = first.size > 1.2 * typography.size || allAre(first.spans, 'bold');
  return isFirst && standsOut && (isPhrase || first.size > LARGER * ownSize) ? title : undefined;
}

/** The commonest size of the lines, their commonest baseline at that size, and how many have each. */
function usualPlace(lines: Line[]): { size: number; y: number; ofSize: number; inPlace: number } {
  const size = commonest(
    lines,
    (line) => Math.round(line.size),
    () => 1,
  );
  const ofSize = lines.filter((line) => Math.round(line.size) === size);
  const y = commonest(
    ofSize,
    (line) => Math.round(line.y),
    () => 1,
  );
  const inPlace = ofSize.filter((line) => Math.abs(line.y - y) < SAME_PLACE_POINTS);
  return { size, y, ofSize: ofSize.length, inPlace: inPlace.length };
}

function usualTitle(slides: PageLayout[], bodySize: number): UsualTitle {
  const bySize = usualPlace(slides.flatMap((slide) => topLine(slide) ?? []));
  const byHeight = usualPlace(
    slides.flatMap(({ lines }) =>
      lines
        .filter(couldBeTitle)
        .sort((a, b) => a.y - b.y)
        .slice(0, 1),
    ),
  );
  // Some designs set titles no larger than the body. Only their fixed place shows them then.
  const goesByPlace =
    (bySize.size <= LARGER * bodySize || byHeight.inPlace > 1.6 * bySize.inPlace) &&
    byHeight.size > 0.55 * bodySize &&
    byHeight.inPlace >= bySize.inPlace &&
    byHeight.inPlace > 0.5 * slides.length;
  const usual = goesByPlace ? byHeight : bySize;
  const hasTitles = goesByPlace || (usual.ofSize > 1 && usual.size > 0.9 * bodySize);
  // A long title is shrunk, or starts higher to make room for its second line.
  const minSize = Math.max(0.7 * usual.size, Math.min(LARGER * bodySize, 0.95 * usual.size));
  const isLike = ({ size, y, spans }: Line): boolean =>
    hasTitles &&
    (size > minSize
      ? Math.abs(y - usual.y) < 0.9 * usual.size
      : size > 0.6 * usual.size && Math.abs(y - usual.y) < 0.3 && !allAre(spans, 'mono'));
  const isExactly = (line: Line): boolean =>
    isLike(line) &&
    Math.round(line.size) === usual.size &&
    Math.abs(line.y - usual.y) < SAME_PLACE_POINTS;
  return { isExactly, isLike };
}

/** Some designs keep the left of each slide for its title, half way down. */
function sideTitles(slides: PageLayout[], bodySize: number): (Group | undefined)[] {
  const atSide = slides.map(({ lines, width, height }) => {
    const side = lines.filter((line) => line.right > 0 && line.left < 0.2 * width);
    const first = largest(side.filter(couldBeTitle));
    if (!first || first.y < TITLE_AREA * height || first.size < LARGER * bodySize) return undefined;
    const title = wholeTitle(first, side, bodySize);
    return side.length === title.length && rightEdge(title) < 0.4 * width ? title : undefined;
  });
  return atSide.filter(Boolean).length > slides.length / 2 ? atSide : [];
}

/** The slides of a deck that has a strip of picture above their text, as wide as each title's words. */
function withDrawnTitles(slides: PageLayout[]): Set<PageLayout> {
  const widths = new Map<PageLayout, number>();
  for (const slide of slides) {
    const [strip] = (slide.drawings ?? [])
      .filter(
        ({ left, right, top, bottom }) =>
          right - left > 2 * (bottom - top) && bottom - top > 0.04 * slide.height,
      )
      .filter(
        ({ bottom }) =>
          bottom < TITLE_AREA * slide.height && slide.lines.every(({ y }) => y > bottom),
      )
      .sort((a, b) => b.top - a.top);
    if (strip) widths.set(slide, Math.round(strip.right - strip.left));
  }
  // A logo or a banner is as wide on every slide.
  const vary = new Set(widths.values()).size > Math.max(2, widths.size / 4);
  return new Set(vary && widths.size > slides.length / 2 ? widths.keys() : []);
}

/** Each slide's title, known by its size or by standing where the deck's other titles do. */
export function findTitles(slides: PageLayout[], typography: Typography): (Group | undefined)[] {
  const usual = usualTitle(slides.map(withoutItemTails), typography.size);
  const atSide = sideTitles(slides, typography.size);
  const drawn = withDrawnTitles(slides);
  return slides.map((slide, index) => {
    if (drawn.has(slide)) return undefined;
    const title = atSide[index] ?? titleOf(slide, index === 0, typography, usual);
    return title && withLineAbove(title, slide.lines, typography.size);
  });
}
