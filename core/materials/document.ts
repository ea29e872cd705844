/** A course file once it has been read: pages of blocks, whatever format it came in. */

/** Raised whenever the readers learn something that is worth reading a stored file again for. */
export const READER_VERSION = 6;

/** Stands in a block's text where a formula could not be recovered. Nothing may be asked of it. */
export const UNREAD_FORMULA = '[formula not read]';

export type BlockKind = 'heading' | 'paragraph' | 'list-item' | 'table-row' | 'code' | 'note';

/** In fractions of the page's width and height, from the top left corner of the page as shown. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A stretch of a block's `text` that its author marked, from `start` up to but not including `end`. */
export interface MarkedSpan {
  style: 'highlight' | 'colour' | 'underline';
  start: number;
  end: number;
}

export interface Picture {
  /** Such as "image/png". */
  mediaType: string;
  base64: string;
  /** The author's description of the picture. */
  alt?: string;
}

export interface Block {
  /** A `note` is a speaker note or a footnote. */
  kind: BlockKind;
  /** Lines that were only wrapped are joined by a space. A deliberate line break stays a "\n". */
  text: string;
  /** Heading rank or list depth, from 1. */
  level?: number;
  /** A list item's number or letter as displayed ("3.", "(b)"), kept out of `text`. Bullets have none. */
  label?: string;
  /** The stretches of `text` that are set in bold or otherwise stand out as terms. */
  bold?: string[];
  /** The words and short phrases in italics within upright text, which may be terms or just stress. */
  italic?: string[];
  marks?: MarkedSpan[];
  /** A table row's cells, which `text` joins with " | ". */
  cells?: string[];
  /** Set on a table row that names the columns. Many tables have none. */
  header?: boolean;
  /** The pictures that stand in this block. A picture on its own is a block with empty text. */
  pictures?: Picture[];
  /** Where the block stands, on a page of a PDF or in a picture. */
  box?: Box;
  /** Set on what is not content: a running header or footer, a slide number, an image credit. */
  boilerplate?: boolean;
}

export interface Page {
  /** The page's place in the file, counted from 1. */
  page: number;
  blocks: Block[];
  /** The number that the page or slide itself shows ("12", "iv"), where that is not `page`. */
  printedNumber?: string;
  /** A slide's title, which is also among its blocks as a heading. */
  title?: string;
  /**
   * Set on an earlier step of a slide that is revealed bit by bit: the page that shows the whole
   * slide and is cited for it. Such a step has no blocks.
   */
  stepOf?: number;
  /** Set when the text was recognised from a picture, so it may hold misread words. */
  ocr?: boolean;
}

type PictureFormat = 'jpeg' | 'png' | 'gif' | 'webp' | 'heic';

export type FileFormat =
  | 'pdf'
  | 'docx'
  | 'doc'
  | 'odt'
  | 'rtf'
  | 'pptx'
  | 'ppt'
  | 'odp'
  | 'html'
  | 'epub'
  | 'text'
  | PictureFormat
  // Question banks come as spreadsheets, as Moodle XML and as zipped QTI.
  | 'xlsx'
  | 'xml'
  | 'zip';

/** What a citation's number counts. A deck counts slides, also when it comes as a PDF. */
export type PageUnit = 'page' | 'slide' | 'section';

export interface ReadDocument {
  /** The `READER_VERSION` that read the file. Version 1 did not record itself. */
  readerVersion?: number;
  format: FileFormat;
  unit: PageUnit;
  /** The main language as an ISO 639-1 code, or "und" when it cannot be told. */
  language: string;
  pages: Page[];
  /** Pages that hold something but gave no text. */
  unreadPages: number[];
}

export function hasUnreadFormula(text: string): boolean {
  return text.includes(UNREAD_FORMULA);
}

export function blockText(block: Block): string {
  return block.label ? `${block.label} ${block.text}` : block.text;
}

/** The text that a citation opens, and that every quote must be found in. */
export function pageText(page: Page): string {
  return page.blocks.map(blockText).join('\n');
}

/** Where a quote stands in a page's text, whatever the spacing; null when it is not there. */
export function locateQuote(text: string, quote: string): { start: number; end: number } | null {
  const words = quote.split(/\s+/).filter(Boolean);
  if (words.length === 0) return null;
  const pattern = words.map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')).join('\\s+');
  const match = new RegExp(pattern).exec(text);
  return match && { start: match.index, end: match.index + match[0].length };
}
