import { findMarker } from '../../../list-markers';
import { allAre } from '../../../spans';
import {
  commonest,
  joinedText,
  overlapsHorizontally,
  rightEdge,
  type Group,
  type Line,
  type PageLayout,
  type Shape,
} from '../../geometry';
import { isNextLine } from '../../next-line';
import { endsEarly, isCode, SENTENCE_END, type Typography } from '../../paragraphs';
import {
  afterColon,
  couldBeTitle,
  hasWords,
  isBodyText,
  LARGER,
  largest,
  TITLE_AREA,
  topLine,
  wholeTitle,
  withoutItemTails,
} from './title-lines';
import type { UsualTitle } from './usual-title';

const MAX_TITLE_LINES = 4;
const MAX_PHRASE_CHARACTERS = 80;
/** A title may be a sentence, but not a longer one. */
const MAX_SENTENCE_CHARACTERS = 140;
const MIN_SENTENCE_WORDS = 6;
const MAX_HEADING_DROP_EMS = 1.75;

/** Whether a few words at the very top have a clear gap below them, as only a title has. */
function standsAlone(title: Group, rest: Line[], slideHeight: number): boolean {
  const last = title.at(-1) ?? title[0];
  const text = joinedText(title);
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

/** Whether a few words stand right above a text that starts anew, as the heading of a framed block does. */
function headsBlock([first, second]: Group, rest: Line[]): boolean {
  const isName = !second && /^\p{Lu}\S*(?: \S+){1,5}(?<![.,;:])$/u.test(first.text);
  const next = rest.find((line) => isNextLine(line, first, MAX_HEADING_DROP_EMS));
  return isName && next !== undefined && next.left > first.left + 1 && !first.endsInSpace;
}

function opensListing(first: Line, lines: Line[], typography: Typography): boolean {
  const goesOn = (line: Line): boolean =>
    line.size === first.size && isNextLine(line, first, 3) && isCode(line, typography);
  return isCode(first, typography) && first.size < 1.3 * typography.size && lines.some(goesOn);
}

function isParagraph(lines: Group): boolean {
  const text = joinedText(lines);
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
  const text = joinedText(title);
  const isPlain = title[0].size < LARGER * bodySize && !allAre(title[0].spans, 'bold');
  return (
    isPlain && (text.endsWith(',') || (text.length > MAX_PHRASE_CHARACTERS && /[.:]$/.test(text)))
  );
}

/** Whether a whole sentence opens a slide away from the titles' place, or in the type of the text below. */
function isBodySentence(title: Group, rest: Line[], usual: UsualTitle, bodySize: number): boolean {
  const [first] = title;
  const text = joinedText(title);
  // A Chinese character counts as half a word.
  const words = text.split(' ').length + (text.match(/\p{sc=Han}/gu)?.length ?? 0) / 2;
  if (words < MIN_SENTENCE_WORDS || !/[^.][.。]["”]?$/.test(text)) return false;
  if (allAre(first.spans, 'bold')) return false;
  if (usual.isExactly(first) && !isBodyText(first, bodySize)) return false;
  const minSize = usual.isLike(first) ? first.size : 0.8 * first.size;
  return rest.some((line) => line.size >= minSize && hasWords(line));
}

/** A section's name may be no larger than the one line under it, where both are larger than the body. */
function headsSection([first, second]: Group, [below, other]: Line[], bodySize: number): boolean {
  if (second || other || !below || /[.,;:]$/.test(first.text)) return false;
  const isUnder = below.y > first.y && overlapsHorizontally(first, below);
  return isUnder && below.size <= first.size && first.size > 1.2 * bodySize;
}

/** Of many lines in one type, the first is a title only if it was not wrapped, and all are only if they are short. */
function titleAmong(lines: Group): Group | undefined {
  const [first, second = first] = lines;
  const text = joinedText(lines);
  const isWrapped = ({ endsInSpace }: Line): boolean => Boolean(endsInSpace);
  if (text.length < MAX_SENTENCE_CHARACTERS && lines.slice(0, -1).every(isWrapped)) return lines;
  return endsEarly(first, second, rightEdge(lines)) ? [first] : undefined;
}

/** Whether a line of ordinary size stands right under a picture, in the slide's lower half. */
function isCaption(line: Line, { drawings = [], height }: PageLayout, bodySize: number): boolean {
  const isAbove = ({ left, right, top, bottom }: Shape): boolean =>
    bottom - top > height / 3 &&
    bottom < line.y &&
    bottom > line.y - 4 * line.size &&
    left < line.right &&
    right > line.left;
  return line.y > height / 2 && line.size < 1.2 * bodySize && drawings.some(isAbove);
}

/** A few words above all else, where what would pass for the title is plainer or far lower. */
function headingAbove(chosen: Line, slide: PageLayout, bodySize: number): Line | undefined {
  const [top, ...rest] = slide.lines.filter(hasWords).sort((a, b) => a.y - b.y);
  if (!top || top === chosen || top.y > 0.17 * slide.height || /[.,;]$/.test(top.text))
    return undefined;
  if (rest.some(({ y }) => y < top.y + top.size / 2) || chosen.y < top.y + 1.5 * chosen.size)
    return undefined;
  const isHeading = allAre(top.spans, 'bold') && top.size >= 0.85 * bodySize && couldBeTitle(top);
  const isFarAbove = chosen.y > TITLE_AREA * slide.height && top.left < chosen.left;
  const standsOut = isFarAbove || !allAre(chosen.spans, 'bold');
  return isHeading && standsOut && rest.length > 0 ? top : undefined;
}

/** Picks the lines that are likeliest to be a slide's title, and judges whether they are one. */
export function titleOf(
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
  // On the opening slide, a course's code may stand as high as other slides' titles.
  const isCourseCode =
    top && isFirstSlide && (top.left > 0.6 * slide.width || biggest.size > 1.4 * top.size);
  const first =
    top && ((usual.isLike(top) && !isDwarfed && !isCourseCode) || biggest.size < 1.25 * top.size)
      ? top
      : biggest;
  const above =
    isFirstSlide || usual.isExactly(first)
      ? undefined
      : headingAbove(first, slide, typography.size);
  if (above) return wholeTitle(above, lines, typography.size);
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
    return usual.isLike(first) || first.size > 1.2 * typography.size
      ? titleAmong(title)
      : undefined;
  if (!isFirstSlide && isCaption(first, slide, typography.size)) return undefined;
  if (isParagraph(title) || opensSentence(title, slide, typography.size)) return undefined;
  const rest = lines.filter((line) => !title.includes(line));
  if (!isFirstSlide && isBodySentence(title, rest, usual, typography.size)) return undefined;
  if (!usual.isExactly(first) && opensListing(first, lines, typography)) return undefined;
  if (usual.isLike(first)) return title;
  const opensBody =
    isBodyText(first, typography.size) &&
    rest.some(({ size, left }) => size === first.size && left >= first.left);
  if (usual.standsOut && !isFirstSlide && opensBody && !standsAlone(title, rest, slide.height))
    return undefined;

  if (rest.length > 0 && isLeadIn(title, typography.size)) return undefined;
  if (first.size > 0.8 * typography.size && headsInBold(title, rest)) return title;
  const isLargest = rest.every((line) => first.size > LARGER * line.size || !couldBeTitle(line));
  const isSetOff = allAre(first.spans, 'bold') || first.y > TITLE_AREA * slide.height;
  const minOpening = isSetOff ? 0.95 : LARGER;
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
  if (isFirst && isText && headsBlock(title, rest)) return title;
  const standsOut = first.size > 1.2 * typography.size || allAre(first.spans, 'bold');
  return isFirst && standsOut && (isPhrase || first.size > LARGER * ownSize) ? title : undefined;
}
