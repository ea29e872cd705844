import type { PageLayout } from '../layout/geometry';
import { layoutBlocks } from '../layout/page-blocks';
import type { Content } from '../reader';
import { checkPageCount } from '../refusals';
import { withPdf } from './open-pdf';
import { readPageLayout, type FontNames } from './page-layout';

export async function readPdf(bytes: Uint8Array): Promise<Content> {
  const layouts = await withPdf(bytes, 0, async (pdf) => {
    checkPageCount(pdf.numPages);
    const fonts: FontNames = new Map();
    const result: PageLayout[] = [];
    for (let number = 1; number <= pdf.numPages; number += 1) {
      const page = await pdf.getPage(number);
      result.push(await readPageLayout(page, fonts));
      page.cleanup();
    }
    return result;
  });
  const pages = layoutBlocks(layouts).map((blocks, index) => ({ page: index + 1, blocks }));
  return { unit: 'page', pages, unreadPages: [] };
}
