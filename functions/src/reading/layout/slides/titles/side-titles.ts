import { rightEdge, type Group, type PageLayout } from '../../geometry';
import { couldBeTitle, LARGER, largest, TITLE_AREA, wholeTitle } from './title-lines';

/** Some designs keep the left of each slide for its title, half way down. */
export function sideTitles(slides: PageLayout[], bodySize: number): (Group | undefined)[] {
  const atSide = slides.map(({ lines, width, height }) => {
    const side = lines.filter((line) => line.right > 0 && line.left < 0.2 * width);
    const first = largest(side.filter(couldBeTitle));
    if (!first || first.y < TITLE_AREA * height || first.size < LARGER * bodySize) return undefined;
    const title = wholeTitle(first, side, bodySize);
    return side.length === title.length && rightEdge(title) < 0.4 * width ? title : undefined;
  });
  return atSide.filter(Boolean).length > slides.length / 2 ? atSide : [];
}
