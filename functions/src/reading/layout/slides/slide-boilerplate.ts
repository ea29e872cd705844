import { findMarker } from '../../list-markers';
import { countPages, PAGE_NUMBER } from '../boilerplate';
import { overlapsHorizontally, type Line, type PageLayout } from '../geometry';
import { isNextLine } from '../next-line';
import { findPrintedNumbers } from '../page-numbers';
import { endsCredit, isCredit } from './credits';
import { isInMargin, MARGIN, SMALL, WIDE_MARGIN } from './margins';
import { isBulleted } from './paragraphs/line-measures';

const SIDE_BAR = 0.2;
/** As a share of the slide's height. No title or bullet stands lower. */
const LOWEST = 0.96;
const MAX_HIDDEN_SLIDES = 3;
/** No reminder is repeated on so many slides. */
const MIN_FOOTER_SLIDES = 10;
/** As a share of the slide's height. No navigation bar is set in larger type. */
const MAX_BAR_TYPE = 0.03;
/** Five small words in a row. A footer names things, and does not say anything. */
const STATEMENT = /(?:^| )(?:\p{Ll}+,? ){4}\p{Ll}/u;
const FOOTNOTE = /^[*∗†‡]{1,3} ?\p{L}/u;
/** The authors of a work, or an author and a year before its title. */
const REFERENCE = /\p{L}\.?,? \((?:19|20)\d\d\)[.,:]? \S+ \S|\p{L},? et al\b/u;
const TYPED_RULE = /^[_—–-]{24,}$/;
/** In ems: a text box's paragraphs may have a blank line between them. */
const MAX_PARAGRAPH_DROP = 2.7;
const DATE = /^(?:\d{1,2}[./-]\d{1,2}[./-](?:\d\d){1,2}|\d{4}-\d\d-\d\d)$/;

function isAtSide({ left, right }: Line, { width }: PageLayout): boolean {
  return Math.abs(right) < SIDE_BAR * width || Math.abs(left) > (1 - SIDE_BAR) * width;
}

/** Where the body is in very large type, a title may be smaller. */
function mayBeTitle({ y, size }: Line, { height }: PageLayout): boolean {
  return y < height / 2 && size > MAX_BAR_TYPE * height;
}

function rowOf(line: Line): string {
  return `${Math.round(line.y / 2)} ${Math.round(line.size)}`;
}

function placeOf(line: Line): string {
  return `${rowOf(line)} ${Math.round((line.left + line.right) / 20)}`;
}

function wordsInRow(line: Line): string {
  return `${rowOf(line)} ${line.text.replace(/\d+/g, '#')}`;
}

/** Whether a line is at the very foot of its slide, with a gap between it and the text above. */
function standsAtFoot(line: Line, { lines, height }: PageLayout): boolean {
  const isJustAbove = (other: Line): boolean =>
    other.y < line.y && line.y - other.y < 2 * line.size && overlapsHorizontally(other, line);
  return line.y > (1 - MARGIN / 2) * height && !lines.some(isJustAbove);
}

/** Whether a line stands in a bar along the top edge, above a larger title. */
function isSectionBar(line: Line, { lines, height }: PageLayout): boolean {
  const isTitle = ({ y, size }: Line): boolean =>
    y > line.y && y < height / 4 && size > 1.3 * line.size;
  return (
    line.panel !== undefined && line.panel.bottom < 0.7 * MARGIN * height && lines.some(isTitle)
  );
}

/** XeTeX sets an invisible full stop with each dot of Beamer's navigation bar. */
function isNavigationDots({ text, y }: Line, { height }: PageLayout): boolean {
  return /^[. ]+$/.test(text) && y < MARGIN * height;
}

/** What stands beside the slide's number at the very foot, in its type, names the section. */
function sharesFooterWithNumber(line: Line, slide: PageLayout, number?: Line): boolean {
  const isInItsRow = number?.size === line.size && Math.abs(number.y - line.y) < 0.5;
  const isClose = isInItsRow && Math.abs(line.left - number.right) < 3 * line.size;
  return isClose && standsAtFoot(line, slide);
}

/** The numbers along a chart's foot may stand where a footer would. */
function isTick(line: Line, { lines }: PageLayout): boolean {
  const isNumber = ({ text, y }: Line): boolean => y === line.y && /^[-−]?[\d.,]+%?$/.test(text);
  return isNumber(line) && lines.filter(isNumber).length > 3;
}

function isNextInBox(line: Line, above: Line): boolean {
  const [left, right] = [line.left - above.left, line.right - above.right];
  const isAligned = [left, right, left + right].some((shift) => Math.abs(shift) < 2);
  return above.size === line.size && isAligned && isNextLine(line, above, MAX_PARAGRAPH_DROP);
}

/** Slides that show versions of one listing share some of its lines, in the same place. */
function continuesBody(line: Line, above: Line, slide: PageLayout): boolean {
  const isInBody = !isInMargin(line, slide) && !isAtSide(line, slide);
  return isInBody && above.size === line.size && isNextLine(line, above);
}

function isSubtitle(line: Line, title: Line): boolean {
  const isAligned =
    Math.abs(line.left - title.left) < 2 ||
    Math.abs(line.left + line.right - title.left - title.right) < 4;
  return title.size > line.size && isAligned && isNextLine(line, title);
}

/** Navigation bars, footers, slide numbers and image credits. */
export function findSlideBoilerplate(slides: PageLayout[], bodySize: number): Set<Line> {
  const repeats = countPages(slides.map(({ lines }) => lines.map(wordsInRow)));
  const inRow = countPages(slides.map(({ lines }) => lines.map(rowOf)));
  const numbers = findPrintedNumbers(slides);
  const few = slides.length <= 3 ? 2 : 3;
  const most = Math.max(few, 0.6 * slides.length);
  const many = Math.max(few, 0.4 * slides.length);
  const nearlyAll = Math.max(few, 0.8 * slides.length);

  const titled = slides.filter(({ lines, height }) =>
    lines.some(
      (line) =>
        line.y < height / 3 &&
        line.size > 1.05 * bodySize &&
        !isBulleted(line) &&
        repeats(wordsInRow(line)) < nearlyAll,
    ),
  );
  const haveOwnTitles = titled.length >= slides.length / 2;

  function isRunning(line: Line, slide: PageLayout): boolean {
    const count = repeats(wordsInRow(line));
    const isSmall = line.size < SMALL * bodySize && (haveOwnTitles || !mayBeTitle(line, slide));
    if (findMarker(line.text) && !(isSmall && count >= most)) return false;
    if (isTick(line, slide)) return false;
    // The source of a deck's figures is named under each of them, and on no other slide.
    const isLowest = line.y > LOWEST * slide.height;
    const isSource =
      (line.size <= bodySize || isLowest) && /\p{L}{3}/u.test(line.text) && count >= few;
    if (isSource && standsAtFoot(line, slide)) return true;
    if (count >= few && isSectionBar(line, slide)) return true;
    const edge = Math.min(line.y, slide.height - line.y) / slide.height;
    if (edge < WIDE_MARGIN) {
      if (PAGE_NUMBER.test(line.text) && isAtSide(line, slide) && count >= many) return true;
      if (
        isSmall &&
        edge < MARGIN / 2 &&
        (DATE.test(line.text) || (count >= few && /\p{L}{3}/u.test(line.text)))
      )
        return true;
      // The name of the current section changes, but keeps its row and its small type.
      if (isSmall && inRow(rowOf(line)) >= many) return edge < MARGIN || count >= few;
      if (isSmall) return edge < MARGIN && count >= Math.max(few, 0.2 * slides.length);
      const isFootRow = line.y > (1 - MARGIN / 2) * slide.height && inRow(rowOf(line)) >= most;
      if (isFootRow && haveOwnTitles && count > 1) return true;
      // A line at the top that most slides share is their title, unless they have titles of their own.
      const isLow = line.y > slide.height / 2;
      return isLow ? count >= most : count >= nearlyAll && haveOwnTitles;
    }
    if (slides.length <= 3 || !/\p{L}/u.test(line.text)) return false;
    // A watermark lies across every slide, in type of any size.
    if (count >= Math.max(nearlyAll, MIN_FOOTER_SLIDES)) return true;
    return isSmall && count >= (isAtSide(line, slide) ? many : most);
  }

  /** A reminder, a key or a footnote may stand at the foot of a run of slides, as a footer does on most of them. */
  function isRepeatedContent(line: Line, slide: PageLayout, contentAbove: Line[]): boolean {
    if (contentAbove.some((above) => continuesBody(line, above, slide))) return true;
    const count = repeats(wordsInRow(line));
    const isFooter = count >= Math.max(many, MIN_FOOTER_SLIDES) && standsAtFoot(line, slide);
    if (count >= most || isFooter) return false;
    if (line.y < slide.height / 2) return contentAbove.some((above) => isSubtitle(line, above));
    if (FOOTNOTE.test(line.text) || REFERENCE.test(line.text)) return true;
    return STATEMENT.test(line.text) || contentAbove.some((above) => isNextInBox(line, above));
  }

  const inMargins = countPages(
    slides.map((slide) =>
      slide.lines.filter((line) => isMarginText(line, slide)).map(({ text }) => text),
    ),
  );
  function isMarginText(line: Line, slide: PageLayout): boolean {
    const isTitle = line.y < slide.height / 2 && line.size >= SMALL * bodySize;
    return (
      isInMargin(line, slide) &&
      !(isTitle || mayBeTitle(line, slide)) &&
      line.size < bodySize &&
      /\p{L}{3}/u.test(line.text)
    );
  }

  /** An author may push the header or the footer aside to make room for a figure. */
  function isMovedAside(line: Line, slide: PageLayout): boolean {
    return isMarginText(line, slide) && inMargins(line.text) >= most;
  }

  const ownNumbers = countPages(
    slides.map(({ lines }, index) =>
      lines.filter(({ text }) => text === String(index + 1)).map(placeOf),
    ),
  );
  /** A slide may show its number twice, or away from where the others do. */
  function isOwnNumber(line: Line, slide: PageLayout, index: number): boolean {
    if (!PAGE_NUMBER.test(line.text) || line.size > bodySize) return false;
    if (line.text === String(index + 1) && ownNumbers(placeOf(line)) >= 3) return true;
    const isInTopCorner = line.y < (MARGIN / 2) * slide.height && isAtSide(line, slide);
    if (line.text === String(index + 1) && isInTopCorner) return true;
    const printed = numbers[index]?.text;
    const isAtFoot = line.y > (1 - MARGIN) * slide.height;
    // Hidden slides are counted but not printed, so a number may be a little ahead of its page.
    const ahead = Number(line.text) - index - 1;
    const isInCorner = isAtFoot && line.left > (1 - MARGIN) * slide.width;
    const isInPlace = isInCorner || line.y > LOWEST * slide.height;
    if (!printed && isInPlace && ahead > 0 && ahead <= MAX_HIDDEN_SLIDES) return true;
    if (/\d+/.exec(line.text)?.[0] !== (printed ?? String(index + 1))) return false;
    return repeats(wordsInRow(line)) >= many || (isAtFoot && (!printed || /\D/.test(line.text)));
  }

  const boilerplate = new Set<Line>();
  slides.forEach((slide, index) => {
    const content: Line[] = [];
    const credits: Line[] = [];
    for (const line of slide.lines.toSorted((a, b) => a.y - b.y)) {
      if (
        isCredit(line, slide, bodySize) ||
        credits.some((credit) => endsCredit(line, credit, bodySize))
      )
        credits.push(line);
      const isSetAside =
        line === numbers[index]?.line ||
        isOwnNumber(line, slide, index) ||
        TYPED_RULE.test(line.text) ||
        isNavigationDots(line, slide) ||
        sharesFooterWithNumber(line, slide, numbers[index]?.line) ||
        credits.includes(line) ||
        isMovedAside(line, slide) ||
        (isRunning(line, slide) && !isRepeatedContent(line, slide, content));
      if (isSetAside) boilerplate.add(line);
      else content.push(line);
    }
  });
  return boilerplate;
}
