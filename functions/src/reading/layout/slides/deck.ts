import { countPages } from '../boilerplate';
import { commonest, stretches, type Line, type PageLayout } from '../geometry';
import type { GroupedPage } from '../page-blocks';
import { measureTypography, type Typography } from '../paragraphs';
import { withTableRows } from '../tables';
import { hasChart, withAxesJoined, withChartFeetJoined } from './axes';
import { withBareNumbersAsLabels } from './lists/bare-numbers';
import {
  findDisplayedFormulas,
  withEquationsAtTheirItems,
  withFormulasInPlace,
} from './formulas/displayed-formulas';
import { endOfChart } from './figure-labels';
import { withEquationsJoined, withEquationsNumbered } from './formulas/formula-rows';
import {
  withEquationsInSentences,
  withFormulasInBlanks,
  withInsetsInPlace,
  withPhrasesAtTheirTerms,
} from './order/insets';
import { withRemarksInItems } from './lists/item-remarks';
import { withJustifiedLinesJoined } from './paragraphs/justified-lines';
import { withLateCells, withLateHeaders } from './order/late-cells';
import { withLateEndings } from './order/late-endings';
import { withoutMarginNumbers } from './line-numbers';
import { withStepsAtTheirNumbers } from './lists/numbered-steps';
import { withOutlineAsList } from './lists/outlines';
import { withRowsFromTheLeft } from './order/reversed-rows';
import { withRuledTables } from './ruled-tables';
import { areSeparateTexts } from './order/separate-texts';
import { withSignsAsBullets } from './lists/sign-bullets';
import { isInMargin } from './margins';
import { findSlideBoilerplate } from './slide-boilerplate';
import { slideParagraphs } from './paragraphs/slide-paragraphs';
import { withTaggedTables } from './tagged-tables';
import { textBoxes } from './order/text-boxes';
import { withoutTitleOrnaments } from './titles/title-ornaments';
import { findTitles } from './titles/titles';
import { withTornFormulasUnread } from './formulas/torn-formulas';
import { showsWrapsBySpaces } from './paragraphs/wrap-spaces';

const MAX_SLIDE_CHARACTERS = 700;
/** Type on a landscape handout is smaller than this share of the page's height. */
const MIN_SLIDE_TYPE = 1 / 42;
/** Beamer's slides are about 10 cm high, which no handout is, however small their type. */
const MAX_BEAMER_POINTS = 290;

function isSlide({ width, height, lines }: PageLayout): boolean {
  if (width <= height) return false;
  if (height < MAX_BEAMER_POINTS) return true;
  const characters = lines.reduce((sum, line) => sum + line.text.length, 0);
  const size = commonest(
    lines,
    (line) => line.size,
    (line) => line.text.length,
  );
  return characters < MAX_SLIDE_CHARACTERS || size > MIN_SLIDE_TYPE * height;
}

export function isSlideDeck(layouts: PageLayout[]): boolean {
  return layouts.filter(isSlide).length > Math.max(1, layouts.length / 2);
}

/** The margins are left out, since a deck's footers may hold more text than its bullets. */
export function slideTypography(slides: PageLayout[]): Typography {
  return measureTypography(
    slides.flatMap((slide) => slide.lines.filter((line) => !isInMargin(line, slide))),
  );
}

function isLaidOut({ cells, axis }: Line): boolean {
  return Boolean(cells ?? axis);
}

function withItemsAndRows(lines: Line[]): Line[] {
  const equations = withEquationsNumbered(withEquationsJoined(lines));
  const sentences = withPhrasesAtTheirTerms(
    withEquationsInSentences(withFormulasInBlanks(equations)),
  );
  const items = withStepsAtTheirNumbers(
    withBareNumbersAsLabels(withSignsAsBullets(withoutMarginNumbers(sentences))),
  );
  return withTableRows(withRowsFromTheLeft(withRemarksInItems(items)), areSeparateTexts);
}

/** A slide reads as its title and then its text boxes, in whatever order they were drawn. */
export function groupSlides(slides: PageLayout[], typography: Typography): GroupedPage[] {
  const boilerplate = findSlideBoilerplate(slides, typography.size);
  const contents = withoutTitleOrnaments(
    slides.map((slide) => ({
      ...slide,
      lines: withJustifiedLinesJoined(slide.lines.filter((line) => !boilerplate.has(line))),
    })),
  );
  const titles = findTitles(contents, typography);
  const spacesShowWraps = showsWrapsBySpaces(contents);
  const formulas = findDisplayedFormulas(contents, typography.size);
  const repeats = countPages(slides.map((slide) => slide.slanted));
  // A section's name may run up the side of its own slides only.
  const minRepeats = Math.min(slides.length / 2, Math.max(4, slides.length / 8));
  return slides.map((layout, index) => {
    // One chart or diagram may be shown on many slides, with its labels.
    const limit = hasChart(layout) || layout.slanted.length > 1 ? 0.8 * slides.length : minRepeats;
    const isWatermark = (text: string): boolean => repeats(text) > Math.max(1, limit);
    const title = titles[index];
    const body = contents[index]?.lines.filter((line) => !title?.includes(line)) ?? [];
    const ruled = withRuledTables(
      withTaggedTables(withTornFormulasUnread(body)),
      layout.borders ?? [],
    );
    const rows = stretches(
      withChartFeetJoined(ruled),
      (line, last) => isLaidOut(line) === isLaidOut(last),
    ).flatMap((part) => (isLaidOut(part[0]) ? part : withItemsAndRows(part)));
    const boxes = textBoxes(
      withAxesJoined(withInsetsInPlace(withLateEndings(withLateCells(withLateHeaders(rows))))),
      title?.[0],
    );
    const paragraphs = boxes.flatMap((box) =>
      slideParagraphs(box, layout, typography, spacesShowWraps),
    );
    const groups = withFormulasInPlace(
      withEquationsAtTheirItems(withOutlineAsList(paragraphs)),
      formulas[index] ?? [],
    );
    return {
      layout: { ...layout, slanted: layout.slanted.filter(isWatermark) },
      labels: layout.slanted.filter((text) => !isWatermark(text)),
      labelsAfter: endOfChart(groups),
      groups: title ? [title, ...groups] : groups,
      // Type on slides is sized to fit, so all titles have one rank.
      headings: new Map(title && [[title, 0]]),
      boilerplate: layout.lines.filter((line) => boilerplate.has(line)),
    };
  });
}
