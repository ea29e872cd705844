import { UNREAD_FORMULA, type Block, type Page } from '@core/materials/document';
import { countPages } from '../../layout/boilerplate';
import { findMarker } from '../../list-markers';
import { counterpart, withBoxesFrom } from '../../ocr/match-blocks';
import { makeBlock, makeRow } from '../../spans';

/** The share of a slide's height, at either end, in which logos stand. */
const LOGO_MARGIN = 0.15;
const MAX_LOGO_WORDS = 5;
/** A shorter cell could repeat a slide's own words by chance. */
const MIN_CALLOUT_WORDS = 3;
const SENTENCE = /\p{L}{3} \p{L}{4}|\p{L}{4} \p{L}{2,} \p{L}{2}/u;

/**
 * Puts what was recognised in a picture of the page in place of its own text. A model gives no
 * positions, so its blocks take those of the blocks that they replace.
 */
export function replaceText(page: Page, found: Block[], isSlide: boolean): void {
  const blocks = withBoxesFrom(found, page.blocks);
  const title = isSlide && blocks.find((block) => block.kind === 'heading')?.text;
  Object.assign(page, { blocks, ocr: true }, title && { title });
}

/** Where an item's words are a picture, its marker is all that the slide's own text has of it. */
function isBareMarker({ text }: Block): boolean {
  return !/[\p{L}\p{N}]/u.test(text) && findMarker(`${text} `) !== null;
}

/** An initial and a surname in a picture are its maker's, and no list goes so far through the alphabet. */
function withSignatureSetAside(block: Block): Block {
  const { label = '', text, box } = block;
  if (!/^[J-UWYZ]\.$/.test(label) || !/^\p{Lu}\p{Ll}+$/u.test(text)) return block;
  return { kind: 'paragraph', text: `${label} ${text}`, boilerplate: true, ...(box && { box }) };
}

/** Names a few words at a slide's edge by their wording and their place. */
function logoKey({ text, box }: Block): string | undefined {
  if (!box || text.split(' ').length > MAX_LOGO_WORDS) return undefined;
  if (box.top > LOGO_MARGIN && box.top + box.height < 1 - LOGO_MARGIN) return undefined;
  return `${text} ${Math.round(4 * box.left)} ${Math.round(box.top)}`;
}

/** Gives the test for a logo: what is recognised at the same edge of several slides with titles of their own. */
export function findLogos(recognisedBySlide: Block[][]): (block: Block) => boolean {
  const repeats = countPages(
    recognisedBySlide.map((blocks) => blocks.flatMap((block) => logoKey(block) ?? [])),
  );
  return (block) => repeats(logoKey(block) ?? '') > 1;
}

/** A callout beside a picture's lines is recognised as their last cells, but the slide has it already. */
function withoutOwnCells(block: Block, own: Block[]): Block | [] {
  if (!block.cells) return block;
  const isOwn = (text: string): boolean =>
    text.split(' ').length >= MIN_CALLOUT_WORDS &&
    counterpart({ kind: 'paragraph', text }, own) !== undefined;
  const cells = block.cells.filter((cell) => !isOwn(cell));
  if (cells.length === block.cells.length) return block;
  const spans = cells.map((text) => [{ text }]);
  const rest = cells.length > 1 ? makeRow(spans) : makeBlock('paragraph', spans.flat());
  return rest ? { ...rest, ...(block.box && { box: block.box }) } : [];
}

/** Specks and the lines of a drawing are recognised as punctuation, around one letter at most. */
function isSpeck({ text }: Block): boolean {
  return /^[\s\p{P}]*(?:\p{L} [\s\p{P}]+)?$/u.test(text);
}

export function overlap({ box: a }: Pick<Block, 'box'>, { box: b }: Pick<Block, 'box'>): boolean {
  if (!a || !b) return false;
  const meetAcross = a.left < b.left + b.width && b.left < a.left + a.width;
  return meetAcross && a.top < b.top + b.height && b.top < a.top + a.height;
}

/**
 * Adds the text in a slide's pictures. Its own text stays, since that holds no misread words. A
 * picture that was taken for a formula keeps its mark, unless it turns out to hold words.
 */
export function addToSlide(slide: Page, recognised: Block[]): void {
  const sentences = recognised.filter(({ text }) =>
    SENTENCE.test(text.replaceAll(UNREAD_FORMULA, '')),
  );
  slide.blocks = slide.blocks.filter(
    (block) =>
      block.text !== UNREAD_FORMULA || !sentences.some((sentence) => overlap(block, sentence)),
  );
  const marks = slide.blocks.filter(({ text }) => text === UNREAD_FORMULA);
  const found = recognised
    .filter((block) => !marks.some((mark) => overlap(block, mark)))
    .map(withSignatureSetAside);
  const own = slide.blocks.filter((block) => !block.boilerplate && !isBareMarker(block));
  if (!slide.title) {
    replaceText(
      slide,
      found.map((block) => counterpart(block, own) ?? block),
      true,
    );
    const blocks = [...new Set(slide.blocks)];
    // What the engine missed goes after the block that it followed.
    own.forEach((block, index) => {
      const before = own[index - 1];
      const place = before ? blocks.indexOf(before) + 1 : blocks.length;
      if (!blocks.includes(block)) blocks.splice(place, 0, block);
    });
    slide.blocks = blocks;
    return;
  }
  const added = found
    .flatMap((block) => withoutOwnCells(block, own))
    .filter((block) => !isSpeck(block) && !counterpart(block, slide.blocks))
    .map(({ level, ...block }): Block =>
      block.kind === 'heading'
        ? { ...block, kind: 'paragraph' }
        : { ...block, ...(level && { level }) },
    );
  slide.blocks.splice(slide.blocks.findLastIndex((block) => !block.boilerplate) + 1, 0, ...added);
  slide.ocr = true;
}
