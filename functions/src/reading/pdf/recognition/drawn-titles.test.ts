import type { Block, Page } from '@core/materials/document';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { drawPdf, type DrawnPage, type DrawnText } from '../../../../../tests/support/files/pdf';
import { slideBackground } from '../../../../../tests/support/files/pictures';
import { read } from '../../../../../tests/support/files/read';
import { withOrdinals } from '../../ocr/ordinals';
import { inkOfBand } from '../../ocr/title-band';
import { addToSlide } from './recognised-text';

/** Too much text for the slide to be recognised as a whole. */
function points(topic: string): DrawnText[] {
  return Array.from({ length: 7 }, (_, index) => ({
    text: `• ${topic} wear the coast away and build it up again in ${index + 2} places`,
    x: 60,
    y: 150 + 28 * index,
    size: 18,
  }));
}

function slide(drawn: string, texts: DrawnText[]): DrawnPage {
  return { size: [720, 405], scan: slideBackground(drawn), texts };
}

describe('a title that is a picture', () => {
  it('is recognised, and a line of the body is not taken in its place', async () => {
    const question = { text: 'Which matters most?', x: 60, y: 365, size: 24 };
    const titles = ['Tides', 'Ocean Currents', 'Winter Storms', 'Breaking Waves'];
    const { pages } = await read(
      drawPdf(
        titles.map((title, index) =>
          slide(title, [...points(title), ...(index ? [] : [question])]),
        ),
      ),
    );
    expect(pages.map((page) => page.title)).toEqual(titles);
    expect(pages[0]!.ocr).toBe(true);
    expect(pages[0]!.blocks[0]!.box!.top).toBeLessThan(0.2);
    expect(pages[0]!.blocks.at(-1)).toMatchObject({ kind: 'paragraph', text: question.text });
  });

  it('stays apart from its background where it covers most of a row', () => {
    const picture = createCanvas(100, 50);
    const context = picture.getContext('2d');
    context.fillStyle = 'navy';
    context.fillRect(0, 0, 100, 50);
    context.fillStyle = 'white';
    context.fillRect(20, 4, 60, 4);
    const band = inkOfBand(picture, 0.3)!.getContext('2d');
    expect([10, 50].map((x) => band.getImageData(x, 5, 1, 1).data[0])).toEqual([255, 0]);
  });

  it('is not the banner that slides with titles show too', async () => {
    const titled = (text: string) =>
      slide('Harbour College', [{ text, x: 480, y: 50, size: 30 }, ...points(text)]);
    const { pages } = await read(
      drawPdf([titled('Tides'), titled('Waves'), slide('Harbour College', points('Storms'))]),
    );
    expect(pages.map((page) => page.title)).toEqual(['Tides', 'Waves', undefined]);
  });
});

describe("what is recognised in a slide's pictures", () => {
  const item = (text: string, label?: string): Block => ({ kind: 'list-item', text, label });
  const title: Block = { kind: 'heading', text: 'Tides' };
  const contentOf = ({ blocks }: Page) =>
    blocks.filter((block) => !block.boilerplate).map((block) => block.text);

  it('leaves an item that is only a sign in its place', () => {
    const page = { page: 1, blocks: [item('Causes:'), item('?'), item('Effects')] };
    addToSlide(page, [title, item('Causes:'), item('Effects')]);
    expect(contentOf(page)).toEqual(['Tides', 'Causes:', '?', 'Effects']);
  });

  it("has its maker's name set aside", () => {
    const page = { page: 1, title: 'Tides', blocks: [title] };
    addToSlide(page, [item('Marsh', 'R.'), item('Ebb', 'B.')]);
    expect(contentOf(page)).toEqual(['Tides', 'Ebb']);
  });

  it.each([
    ['June 23M, 1994', 'June 23rd, 1994'],
    ['in the 19™ century', 'in the 19th century'],
    ['a town of 22M people', 'a town of 22M people'],
    ['by June 5M people had left', 'by June 5M people had left'],
  ])('has the ordinal in "%s" mended only if it is one', (recognised, meant) => {
    expect(withOrdinals(recognised)).toBe(meant);
  });
});
