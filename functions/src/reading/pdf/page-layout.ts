import type { PDFPageProxy } from 'pdfjs-dist';
import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { commonest, type PageLayout, type Run } from '../layout/geometry';
import { buildLines } from '../layout/lines';
import { isMonospaced, plainForms } from '../spans';
import { repairerFor } from './font-repairs';
import { swappedArabicWords } from './ligatures';
import { AnnotationMode, Util } from './pdfjs';

const BOLD =
  /bold|black|heavy|demi|medi(?!um)|(cm|sf|ec|cmss|sfs)(bx|b\d|x\d)|[a-z]-?(Bd|[TO]B)\b|-W[6-9]/i;
const MAX_SKEW_DEGREES = 5;

interface Font {
  name: string;
  bold: boolean;
  mono: boolean;
  repair(text: string): string;
}

/** By the id that pdf.js gives each. Shared by a document's pages. */
export type Fonts = Map<string, Font>;

function describeFont(name: string): Font {
  return { name, bold: BOLD.test(name), mono: isMonospaced(name), repair: repairerFor(name) };
}

const UNKNOWN_FONT = describeFont('');

/**
 * pdf.js tells a font's name only once a page that uses it has been prepared for drawing. That
 * costs more than the page's text, so it is done only where a new font appears.
 */
async function learnFonts(page: PDFPageProxy, items: TextItem[], fonts: Fonts): Promise<void> {
  const unknown = items.filter((item) => !fonts.has(item.fontName));
  if (unknown.length === 0) return;
  await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  for (const id of new Set(unknown.map((item) => item.fontName))) {
    const font = page.commonObjs.has(id) ? (page.commonObjs.get(id) as { name?: string }) : null;
    fonts.set(id, describeFont(font?.name?.replace(/^[A-Z]{6}\+/, '') ?? ''));
  }
}

function degrees(item: TextItem): number {
  const [a, b] = item.transform as [number, number];
  return (Math.round((Math.atan2(b, a) * 180) / Math.PI) + 360) % 360;
}

export async function readPageLayout(page: PDFPageProxy, fonts: Fonts): Promise<PageLayout> {
  // Ligatures are expanded later, after right-to-left text has been turned round.
  const content = await page.getTextContent({ disableNormalization: true });
  const items = content.items.filter(
    (item): item is TextItem => 'str' in item && item.str.trim() !== '',
  );
  await learnFonts(page, items, fonts);
  const swapped = items.some((item) => item.dir === 'rtl') ? await swappedArabicWords(page) : null;
  page.cleanup();

  // The page is turned until most of its text is upright, whatever rotation it declares.
  const rotation = commonest(
    items,
    (item) => (Math.round(degrees(item) / 90) * 90) % 360,
    (item) => item.str.length,
  );
  const viewport = page.getViewport({ scale: 1, rotation });
  const runs: Run[] = [];
  const slanted: string[] = [];
  for (const item of items) {
    const [, , , height = 0, x = 0, y = 0] = Util.transform(
      viewport.transform,
      item.transform,
    ) as number[];
    const skew = Math.abs(degrees(item) - rotation);
    const { bold, mono, repair } = fonts.get(item.fontName) ?? UNKNOWN_FONT;
    const size = Math.abs(height) || 1;
    const words = swapped
      ? item.str.replace(/\p{L}+/gu, (word) => swapped.get(word) ?? word)
      : item.str;
    const text = plainForms(repair(words)).trim();
    if (text === '') continue;
    if (Math.min(skew, 360 - skew) > MAX_SKEW_DEGREES) {
      slanted.push(text);
    } else if (content.styles[item.fontName]?.vertical) {
      // Vertical writing runs down and then leftwards: a quarter turn makes ordinary lines of it.
      runs.push({ text, size, bold, mono, left: y, right: y + item.height, y: viewport.width - x });
    } else {
      runs.push({ text, size, bold, mono, left: x, right: x + item.width, y });
    }
  }
  return {
    width: viewport.width,
    height: viewport.height,
    lines: buildLines(runs),
    slanted: [slanted.join(' ')],
  };
}
