import type { Block } from '@core/materials/document';
import { findAll } from '../office/xml';
import { pictureSpans, type PictureSpan } from '../pictures';
import type { Content, ReadOptions } from '../reader';
import { signInPage } from '../refusals';
import { inSections } from '../sections';
import { decodeText } from '../text/decode-text';
import { htmlBlocks, parseHtml, type HtmlContext } from './html-blocks';
import { ownSheet } from './html-style';

const MAX_SIGN_IN_CHARACTERS = 2000;

/** Nothing is ever fetched, so the only pictures are those that the page itself holds. */
function embeddedPictures(pictureSpan: PictureSpan): HtmlContext['picture'] {
  return (address, alt) =>
    pictureSpan(
      () => Buffer.from(/^data:[^,]*;base64,(.*)/s.exec(address)?.[1] ?? '', 'base64'),
      alt,
    );
}

/** The blocks of a piece of HTML within another format. `isValue` keeps a dash from being a bullet. */
export function fragmentBlocks(
  html: string,
  pictureSpan: PictureSpan,
  { isValue = false } = {},
): Block[] {
  const context = { sheets: [], picture: embeddedPictures(pictureSpan) };
  return htmlBlocks(parseHtml(html), context, { style: {}, listDepth: 0, isValue });
}

/** Decodes a web page or an XML file, which may name its own encoding near its start. */
export function decodeMarkup(bytes: Uint8Array): string {
  const head = Buffer.from(bytes.subarray(0, 2048)).toString('latin1');
  const declared = /<[^<>]*\b(?:charset|encoding) ?= ?["']?([\w-]+)/i.exec(head)?.[1];
  // As in browsers, Latin-1 means Windows-1252. A claim of Unicode is checked against the bytes.
  const encoding = declared?.replace(/^(iso-8859-1|latin1|us-ascii)$/i, 'windows-1252');
  return decodeText(bytes, /^utf/i.test(encoding ?? '') ? undefined : encoding);
}

export function readHtml(bytes: Uint8Array, options: ReadOptions): Content {
  const page = parseHtml(decodeMarkup(bytes));
  const context = {
    sheets: [ownSheet(page)],
    picture: embeddedPictures(pictureSpans(options)),
  };
  // Where a page says which part is its own content, the rest is the site around it.
  const main = findAll(page, 'main').flatMap((part) => htmlBlocks(part, context));
  const blocks = main.length > 0 ? main : htmlBlocks(page, context);
  const asksPassword = findAll(page, 'input').some(
    ({ attributes }) => attributes.type === 'password',
  );
  const characters = blocks.reduce((sum, { text }) => sum + text.length, 0);
  if (asksPassword && characters < MAX_SIGN_IN_CHARACTERS) throw signInPage();
  return inSections(blocks);
}
