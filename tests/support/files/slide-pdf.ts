import type { Page } from '@core/materials/document';
import { drawPdf, type DrawnPage, type DrawnText } from './pdf';
import { read } from './read';

export const SLIDE_SIZE: DrawnPage['size'] = [720, 405];
const TITLES = ['Tides', 'Waves', 'Currents', 'Storms', 'Beaches'];

export function line(
  text: string,
  y: number,
  x = 60,
  size = 18,
  font?: DrawnText['font'],
): DrawnText {
  return { text, x, y, size, font };
}

/** Its first bullet is wrapped, with the space at the line's end that PowerPoint draws. */
function ordinarySlide(title: string): DrawnPage {
  const texts = [
    line(title, 50, 40, 30),
    line(`• ${title} change the shape of the coast over many `, 130),
    line('years and in many ways', 152, 72),
    line(`• ${title} differ from bay to bay`, 182),
  ];
  return { size: SLIDE_SIZE, texts };
}

/** A slide that is titled "Shores", read as the last of a deck. */
export async function readSlide({ texts = [], ...rest }: DrawnPage): Promise<Page> {
  const slide = { size: SLIDE_SIZE, texts: [line('Shores', 50, 40, 30), ...texts], ...rest };
  return (await read(drawPdf([...TITLES.map(ordinarySlide), slide]))).pages.at(-1)!;
}

/** The texts of such a slide below its title, with bars between a row's cells. */
export async function slideBody(drawn: DrawnPage): Promise<string[]> {
  const { blocks } = await readSlide(drawn);
  return blocks
    .filter((block) => !block.boilerplate && block.kind !== 'heading')
    .map((block) => block.cells?.join(' | ') ?? block.text);
}
