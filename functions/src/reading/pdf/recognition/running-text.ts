import { UNREAD_FORMULA, type Block, type Page } from '@core/materials/document';
import { counterpart } from '../../ocr/match-blocks';

const MIN_SENTENCE_WORDS = 5;
/** No label is so long, with or without a full stop. */
const MIN_PARAGRAPH_WORDS = 15;
const MIN_ITEM_WORDS = 2;
const MIN_WORD_SHARE = 0.7;
const MIN_RUNNING_SHARE = 0.5;
const SENTENCE = /^[("“‘«¿¡]?\p{Lu}.*[.!?:]["”’»)]?$/su;
const WORD = /^[("“‘«¿¡]*\p{L}+(?:[-’'/]\p{L}+)*[)"”’».,:;?!]*$/u;

/** How many words a text has, or none where figures and stray signs make up much of it. */
function countWords(text: string): number {
  const tokens = text.replaceAll(UNREAD_FORMULA, '').trim().split(/\s+/);
  const words = tokens.filter((token) => WORD.test(token)).length;
  return words > MIN_WORD_SHARE * tokens.length ? words : 0;
}

function isProse({ kind, cells, text }: Block): boolean {
  const minWords = SENTENCE.test(text) ? MIN_SENTENCE_WORDS : MIN_PARAGRAPH_WORDS;
  return !cells && kind !== 'code' && countWords(text) >= minWords;
}

function isRunning(block: Block): boolean {
  return isProse(block) || (block.kind === 'list-item' && countWords(block.text) >= MIN_ITEM_WORDS);
}

function lengthOf(blocks: Block[]): number {
  return blocks.reduce((sum, { text }) => sum + text.length, 0);
}

/**
 * What can be trusted of the text that the built-in engine found in a slide's pictures. In a chart,
 * a diagram or a table it misses some labels and joins others, so that the rest says something
 * else. Only the sentences of such a picture are kept. Empty where nothing is added to the slide.
 */
export function withoutScraps(found: Block[], slide: Page): Block[] {
  const added = found.filter((block) => !block.boilerplate && !counterpart(block, slide.blocks));
  const heading = slide.title ? undefined : added.find(({ kind }) => kind === 'heading');
  const body = added.filter((block) => block !== heading);
  const isText = lengthOf(body.filter(isRunning)) > MIN_RUNNING_SHARE * lengthOf(body);
  const isScrap = (block: Block): boolean =>
    block === heading ? !/\p{L}{4}/u.test(block.text) : !isText && !isProse(block);
  const scraps = added.filter(isScrap);
  return scraps.length === added.length ? [] : found.filter((block) => !scraps.includes(block));
}
