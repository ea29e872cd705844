import { UNREAD_FORMULA } from '@core/materials/document';
import type { PDFPageProxy } from 'pdfjs-dist';
import { isMonospaced, plainForms } from '../../spans';
import { asSymbolCode, renamedSymbol, wingdingsArrow } from '../../symbol-font';
import { cambriaCharacter } from './cambria-outlines';
import { EXTENSION_FONT, repairerFor, tallSign, TEX_TEXT_CODES } from './font-repairs';
import { calibriLigature, cambriaLigature } from './ligatures';
import { mathabxCharacter } from './mathabx';
import {
  isMathsLetter,
  isPrintedScript,
  mathsCharacter,
  renumberedCharacter,
  tallOfficeBracket,
} from './office-maths';
import { openSymbolCharacter } from './open-symbol';
import { scientificWordCharacter, texFontName } from './scientific-word';
import { texCharacter } from './tex-glyph-names';

const BOLD =
  /bold|black|heavy|demi|medi(?!um)|(cm|sf|ec|cmss|sfs)(bx|b\d|x\d)|[a-z]-?(Bd|[TO]B)\b|-W[6-9]/i;
const ITALIC = /[Ii]tal|[Oo]bli|^(CM|SF|EC)(BX)?(TI|SL|SI|SSI)\d|[a-z]-?(It|[TO]B?I)\b/;
const MATHS = /math|^CM(MI|B?SY|EX)|^(New)?[TP]X(MI|SY|EX)|^MS[AB]M|MT-?Extra/i;
/** Computer Modern, and Euler's letters and signs. */
const TEX_FONT = /^(?:CM[A-Z]+|EU[RS][MB])\d/;
/** LaTeX builds a picture's lines, circles and arrowheads of these. */
const DRAWING_FONT = /^(?:LINEW?|LCIRCLEW?|XY[A-Z]{4}-?[a-z]*)(?:10)?$/;
const MEANINGLESS = /^[\p{Cc}\p{Co}\ufffd]*$/u;
/** In thousandths of an em. No font's space is wider. */
const MAX_SPACE_WIDTH = 350;
/** In widths of a plain "f". */
const MIN_LIGATURE_WIDTHS = 1.5;

/** A glyph as pdf.js gives it for drawing. */
export interface FontGlyph {
  unicode: string;
  /** What pdf.js files its outline under. */
  fontChar?: string;
  originalCharCode: number;
  width: number;
  isSpace: boolean;
  /** False when the font has no outline for it. */
  isInFont: boolean;
}

/** What pdf.js tells of a font. One that it could not load has none of these. */
interface LoadedFont {
  name?: string;
  bold?: boolean;
  vertical?: boolean;
  isType3Font?: boolean;
  missingFile?: boolean;
  fontMatrix?: number[];
  bbox?: number[];
  /** The names of its glyphs, by code. */
  differences?: (string | undefined)[];
}

interface Character {
  /** Empty for a space. */
  text: string;
  tall: boolean;
}

export interface Font {
  id: string;
  name: string;
  bold: boolean;
  italic: boolean;
  mono: boolean;
  maths: boolean;
  vertical: boolean;
  /** Turns a glyph's width into a share of the font size. */
  widthScale: number;
  /** The height of a bitmap font's letters, for files that draw it at a nominal size of 1. */
  bitmapHeight: number;
  /** Learns from its glyphs whether the font is monospaced or mathematical. */
  observe(glyphs: (FontGlyph | number)[]): void;
  characterOf(glyph: FontGlyph): Character;
}

/** By the id that pdf.js gives each. Shared by a document's pages. */
export type Fonts = Map<string, Font>;

/** Some programs rename every font, but a typewriter's "i" is still as wide as its "e". */
function hasEvenWidths(letterWidths: Map<string, number>): boolean {
  const hasNarrowLetter = [...'iltrf'].some((letter) => letterWidths.has(letter));
  return letterWidths.size >= 4 && hasNarrowLetter && new Set(letterWidths.values()).size === 1;
}

export function describeFont(
  id: string,
  loaded: LoadedFont,
  outlineOf?: (glyph: FontGlyph) => ArrayLike<number> | undefined,
): Font {
  const name = texFontName(loaded.name?.replace(/^[A-Z]{6}\+/, '') ?? '');
  const [widthScale = 0.001, , , heightScale = 0.001] = loaded.fontMatrix ?? [];
  const [, bottom = 0, , top = 0] = loaded.bbox ?? [];
  const isBitmap = loaded.isType3Font && widthScale >= 0.01;
  const repair = repairerFor(name);
  const characters = new Map<number, Character>();
  const letterWidths = new Map<string, number>();

  let narrowestF = Infinity;

  const observed = new Set<string>();
  const isCambriaMath = name === 'CambriaMath';

  function identify(glyph: FontGlyph): Character {
    const { originalCharCode, width, isInFont } = glyph;
    if (DRAWING_FONT.test(name)) return { text: '', tall: false };
    if (!font.maths && isPrintedScript(glyph, name)) return { text: UNREAD_FORMULA, tall: false };
    const arrow = wingdingsArrow(glyph.unicode, width, name);
    if (arrow) return { text: arrow, tall: false };
    const unicode = asSymbolCode(glyph.unicode, width, name);
    // Keynote ends its paragraphs with a blank glyph, which arrives as the first sign of ASCII that is free.
    const isBlank = !isInFont && !loaded.missingFile && !loaded.isType3Font;
    if (isBlank && width <= MAX_SPACE_WIDTH && /^[!-&]$/.test(unicode))
      return { text: '', tall: false };
    // A font may draw all control characters with its space, which macOS then names after them all.
    if (/^\p{Cc}{4}/u.test(unicode)) return { text: '', tall: false };
    const isTexBitmap = loaded.differences?.[originalCharCode] === `a${originalCharCode}`;
    const isText = letterWidths.has('e') && letterWidths.has('a');
    const unnamed =
      isTexBitmap && isText
        ? TEX_TEXT_CODES[unicode]
        : (calibriLigature(unicode, width, name) ??
          cambriaLigature(unicode, width, name) ??
          scientificWordCharacter(originalCharCode, name));
    if (unnamed) return { text: plainForms(unnamed), tall: false };
    // Some programs name a ligature by its first letter alone. It is then restored as an unnamed one.
    if (unicode === 'f' && width > MIN_LIGATURE_WIDTHS * narrowestF && !font.maths)
      return { text: '\0', tall: false };
    const abx = mathabxCharacter(unicode, name);
    if (abx) return abx;
    // TeX's italics hold a triangle at the code of the full stop, which is far narrower.
    if (/^CMMI|MathItalic/.test(name) && unicode === '.' && originalCharCode === 46 && width > 450)
      return { text: '▷', tall: false };
    if (TEX_FONT.test(name)) {
      const isTall = EXTENSION_FONT.test(name);
      const sign = texCharacter(loaded.differences?.[originalCharCode] ?? '', isTall);
      if (sign) return { text: plainForms(sign), tall: isTall };
      // macOS calls every glyph that it does not know character 0, which is a minus or a gamma in TeX.
      if (unicode === '\0' && originalCharCode !== 0) return { text: UNREAD_FORMULA, tall: false };
    }
    const tall =
      (isCambriaMath ? tallOfficeBracket(unicode) : null) ??
      tallSign(unicode, originalCharCode, name);
    if (tall !== null) return { text: tall, tall: true };
    const standIn =
      name === 'OpenSymbol'
        ? openSymbolCharacter(unicode, width)
        : renamedSymbol(unicode, originalCharCode, width, name);
    if (standIn) return { text: standIn, tall: false };
    // Keynote puts an unnamed glyph of no width before each slide's number.
    if (width === 0 && /^\p{Cc}$/u.test(unicode) && !font.maths) return { text: '', tall: false };
    // Office for macOS holds the place of a limit or a root's degree with a glyph that draws nothing.
    if (isCambriaMath && width === 0 && unicode === '\0') return { text: '', tall: false };
    const isUnnamed =
      isCambriaMath && /^[!-ÿ]$/.test(unicode) && unicode.charCodeAt(0) === originalCharCode;
    const named = isUnnamed
      ? renumberedCharacter(glyph, outlineOf?.(glyph))
      : font.maths
        ? mathsCharacter({ unicode, width, originalCharCode }, name)
        : unicode;
    const text = plainForms(repair(named ?? '\ufffd')).trim();
    // Word gives some signs that it cannot name the code of a space.
    const isSign =
      unicode.trim() === '' ? width > MAX_SPACE_WIDTH && /cambria/i.test(name) : text !== '';
    const isUnread = font.maths && isSign && MEANINGLESS.test(text);
    const outline = isUnread && isCambriaMath && outlineOf?.(glyph);
    const measured = outline ? cambriaCharacter(width, outline) : undefined;
    return { text: measured ?? (isUnread ? UNREAD_FORMULA : text), tall: false };
  }

  const font: Font = {
    id,
    name,
    bold: BOLD.test(name),
    italic: ITALIC.test(name),
    mono: isMonospaced(name),
    maths: MATHS.test(name),
    vertical: Boolean(loaded.vertical),
    widthScale,
    bitmapHeight: (isBitmap && Math.abs((top - bottom) * heightScale)) || 1,
    observe(glyphs) {
      for (const glyph of glyphs) {
        if (typeof glyph === 'number') continue;
        if (glyph.unicode === 'f' && glyph.width > 0)
          narrowestF = Math.min(narrowestF, glyph.width);
        if (observed.has(glyph.unicode)) continue;
        observed.add(glyph.unicode);
        if (/^[a-z]$/.test(glyph.unicode)) letterWidths.set(glyph.unicode, glyph.width);
        font.mono = isMonospaced(name) || hasEvenWidths(letterWidths);
        font.maths ||= isMathsLetter(glyph.unicode);
      }
    },
    characterOf(glyph) {
      const known = characters.get(glyph.originalCharCode);
      if (known) return known;
      const character = identify(glyph);
      characters.set(glyph.originalCharCode, character);
      return character;
    },
  };
  return font;
}

/** Adds a font that `page` is the first to use. */
export async function loadFont(page: PDFPageProxy, id: string, fonts: Fonts): Promise<Font> {
  const loaded = await new Promise<LoadedFont>((resolve) => {
    page.commonObjs.get(id, resolve);
  });
  const { commonObjs } = page;
  const font = describeFont(id, loaded, ({ fontChar }) => {
    const key = `${id}_path_${fontChar}`;
    return commonObjs.has(key)
      ? (commonObjs.get(key) as { path: ArrayLike<number> }).path
      : undefined;
  });
  fonts.set(id, font);
  return font;
}
