import { hasUnreadFormula, pageText, type Page } from '@core/materials/document';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { ModelSettings } from '../../../platform/model/model-settings';
import { recogniseText } from '../../ocr/recognise-pages';
import { drawPage } from './page-picture';
import { replaceText } from './recognised-text';

/** A transcript much shorter than the page's own text has left something out. */
const MIN_TRANSCRIPT_SHARE = 0.6;

export function holdsUnreadPart(page: Page): boolean {
  return page.blocks.some((block) => !block.boilerplate && hasUnreadFormula(block.text));
}

/** Reads pages from their pictures. One on which that fails keeps its own text and its marks. */
export async function readPagesAgain(
  pdf: PDFDocumentProxy,
  pages: Page[],
  {
    model,
    isDeck,
    deadline,
  }: { model: ModelSettings | null; isDeck: boolean; deadline: AbortSignal },
): Promise<void> {
  const scans = pages.map(({ page }) => ({ page, draw: () => drawPage(pdf, page) }));
  const { blocks } = await recogniseText(scans, model, { deadline, isDeck });
  for (const page of pages) {
    const found = blocks.get(page.page) ?? [];
    const own = pageText({ ...page, blocks: page.blocks.filter((block) => !block.boilerplate) });
    if (pageText({ ...page, blocks: found }).length >= MIN_TRANSCRIPT_SHARE * own.length)
      replaceText(page, found, isDeck);
  }
}
