import {
  blockText,
  hasUnreadFormula,
  UNREAD_FORMULA,
  type Block,
  type Page,
} from '@core/materials/document';
import type { Content } from '../reader';
import { allAre } from '../spans';
import { filledParagraphs, joinedSpans, shapeText, type Shape, type Slide } from './shape';
import { withOverlaysInPlace } from './overlays';
import { isWrittenInOrder, withBadgesAsLabels, withoutCopies } from './plain-boxes';
import { shapeBlocks } from './shape-blocks';
import { inReadingOrder, SAME_ROW } from './shape-order';

const TITLE_ZONE = 0.2;
const HEADER_ZONE = 0.1;
const FOOTER_ZONE = 0.85;
const MAX_TITLE_CHARACTERS = 90;
const MIN_TITLE_POINTS = 28;
const FAR_LARGER = 1.25;
/** A footer that names the section changes its words, but keeps this low place and small type. */
const SECTION_FOOTER = { top: 0.92, points: 12, characters: 60 };
const MAX_CREDIT_CHARACTERS = 200;
const CREDIT =
  /^(©|\(c\) \d|copyright (©|\d)|(image|photo|picture|figure|slide)s?( credits?| source)?( by | from | courtesy |:)|credits?:|source: ?(http|www)|this photo by |https?:\S+\.(jpe?g|png|gif|svg)$)/i;

function couldBeTitle(shape: Shape): boolean {
  const [paragraphs, text] = [filledParagraphs(shape), shapeText(shape)];
  return (
    !shape.rows &&
    !hasUnreadFormula(text) &&
    paragraphs.length <= (shape.fontPoints ? 2 : 1) &&
    paragraphs.every(({ item }) => !item) &&
    !allAre(joinedSpans(paragraphs), 'mono') &&
    text.length <= MAX_TITLE_CHARACTERS &&
    /\p{L}.*[\p{L}\d+#]|\p{Lo}/u.test(text) &&
    !/\.$|^(https?:|www\.)| = \w+\(/.test(text)
  );
}

/** Where an author used plain text boxes, the title is in the largest type, or alone at the top. */
function untaggedTitle(body: Shape[]): Shape | undefined {
  const [largest, next] = body
    .filter((shape) => /\p{L}/u.test(shapeText(shape)))
    .toSorted((a, b) => (b.fontPoints ?? 0) - (a.fontPoints ?? 0));
  const points = largest?.fontPoints ?? 0;
  const standsOut =
    largest && largest.top < TITLE_ZONE && points >= FAR_LARGER * (next?.fontPoints || Infinity);
  const isAboveMost = largest && body.filter(({ top }) => top < largest.top - SAME_ROW).length <= 1;
  if (
    isAboveMost &&
    (points >= MIN_TITLE_POINTS || standsOut) &&
    points > (next?.fontPoints ?? 0) &&
    couldBeTitle(largest)
  ) {
    return largest;
  }
  const [first] = body;
  if (!first || first.top > TITLE_ZONE || filledParagraphs(first).length > 1) return undefined;
  // A box with another beside it is a label in a diagram.
  const isAlone = body.every((other) => other === first || other.top - first.top > SAME_ROW);
  return isAlone && couldBeTitle(first) ? first : undefined;
}

function isFootline(shape: Shape): boolean {
  const { top, points, characters } = SECTION_FOOTER;
  const isSmall = (shape.fontPoints || Infinity) <= points;
  return shape.top >= top && isSmall && shapeText(shape).length <= characters;
}

/** Gives a test for what is not content: a running header or footer, a slide number, a credit. */
function boilerplateTest(slides: Slide[]): (shape: Shape) => boolean {
  const minRepeats = Math.max(3, slides.length / 3);
  const counts = new Map<string, number>();
  const stamp = (shape: Shape): string =>
    isFootline(shape)
      ? `${shape.top.toFixed(3)} ${shape.left.toFixed(3)}`
      : `${shape.top.toFixed(2)}:${shapeText(shape).replace(/\d+/g, shape.top >= FOOTER_ZONE ? '#' : '$&')}`;
  for (const key of slides.flatMap((slide) => [...new Set(slide.shapes.map(stamp))])) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  // A line at the top that many slides share is their title, unless they have titles of their own.
  const isOwn = (shape: Shape): boolean => (counts.get(stamp(shape)) ?? 0) < minRepeats;
  const titled = slides.filter(({ shapes }) =>
    shapes.some(
      (shape) =>
        shape.role === 'title' || (isOwn(shape) && shape.top < TITLE_ZONE && couldBeTitle(shape)),
    ),
  );
  const haveOwnTitles = titled.length >= slides.length / 2;
  return (shape) => {
    if (shape.role !== 'body' || shape.rows) return false;
    const text = shapeText(shape);
    const isAtEdge = shape.top >= FOOTER_ZONE || (shape.top < HEADER_ZONE && haveOwnTitles);
    return (
      (isAtEdge && !isOwn(shape)) ||
      (text.length <= MAX_CREDIT_CHARACTERS &&
        filledParagraphs(shape).length <= 2 &&
        CREDIT.test(text))
    );
  };
}

/** Authors park drafts beside the slide, where the audience never sees them. */
function isShown(shape: Shape): boolean {
  const isOutside = shape.top >= 1 || shape.left >= 1 || shape.left + shape.width < 0;
  return (shape.role !== 'body' || !isOutside) && Boolean(shape.rows ?? shapeText(shape));
}

function isMark(block: Block | undefined): boolean {
  return block?.text === UNREAD_FORMULA;
}

function slidePage(shapes: Shape[], page: number): Page {
  const having = (role: Shape['role']): Shape[] => shapes.filter((shape) => shape.role === role);
  const isPlain = having('title').length === 0;
  const boxes = withoutCopies(having('body'));
  const ordered = isPlain && isWrittenInOrder(boxes) ? boxes : inReadingOrder(boxes);
  const body = withBadgesAsLabels(ordered);
  const title = isPlain ? untaggedTitle(body) : undefined;
  const titles = title ? [{ ...title, role: 'title' as const }] : having('title');
  const blocks = [
    ...titles,
    ...withOverlaysInPlace(body.filter((shape) => shape !== title)),
    ...having('note'),
    ...having('boilerplate'),
  ]
    .flatMap(shapeBlocks)
    .filter((block) => block !== null)
    .filter((block, index, all) => !isMark(block) || !isMark(all[index - 1]));
  return { page, blocks, ...(titles.length > 0 && { title: blocks[0]?.text }) };
}

/** Copies of a slide that each show a little more are one slide, which the last of them stands for. */
function withStepsJoined(pages: Page[]): Page[] {
  const lines = ({ blocks }: Page): string[] =>
    blocks.filter((block) => !block.boilerplate).map(blockText);
  const joined = [...pages];
  for (let index = pages.length - 2; index >= 0; index -= 1) {
    const [page, next] = [pages[index], pages[index + 1]];
    if (!page?.title || page.title !== next?.title) continue;
    const [own, later] = [lines(page), new Set(lines(next))];
    if (own.length > 1 && own.length < later.size && own.every((line) => later.has(line))) {
      joined[index] = {
        page: page.page,
        blocks: [],
        stepOf: joined[index + 1]?.stepOf ?? next.page,
      };
    }
  }
  return joined;
}

/** A hidden slide keeps its number, so that citations agree with the program that made the deck. */
export function slidesToContent(slides: Slide[]): Content {
  const isBoilerplate = boilerplateTest(slides);
  const pages = slides.map(({ shapes, isHidden }, index) =>
    slidePage(
      (isHidden ? [] : shapes)
        .filter(isShown)
        .map((shape): Shape => (isBoilerplate(shape) ? { ...shape, role: 'boilerplate' } : shape)),
      index + 1,
    ),
  );
  const unreadPages = pages
    .filter(({ blocks }, index) => {
      const slide = slides[index];
      return (
        slide?.hasPicture &&
        !slide.isHidden &&
        blocks.every((block) => block.boilerplate || isMark(block))
      );
    })
    .map(({ page }) => page);
  return { unit: 'slide', pages: withStepsJoined(pages), unreadPages };
}
