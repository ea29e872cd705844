import type { Block } from '@core/materials/document';
import { findMarker } from '../list-markers';
import { dropStart, makeBlock, makeRow } from '../spans';
import { boxOf } from './boxes';
import { joinedText, stretches, type Group, type Line, type PageLayout } from './geometry';
import { CONTENTS_ENTRY, isCode, type Typography } from './paragraphs';
import { unwrap, type KeepsHyphen } from './wrapped-lines';

const MIN_INDENT_EMS = 0.4;

export interface Style {
  typography: Typography;
  keepsHyphen: KeepsHyphen;
  /** The size of each heading so far. Ranks are given once all are known. */
  headingSizes: Map<Block, number>;
}

/** A page whose lines have been put in order and into paragraphs. */
export interface GroupedPage {
  layout: PageLayout;
  groups: Group[];
  /** The groups that are headings, with the size that each is ranked by. */
  headings: Map<Group, number>;
  boilerplate: Line[];
  /** Text at an angle that is content, as in a slide's diagram. */
  labels?: string[];
  /** The group that those labels follow, if not the last. */
  labelsAfter?: Group;
}

function codeBlock(lines: Group): Block | null {
  // A right-to-left page is mirrored, but its listings still start at the left.
  const startOf = ({ left, right }: Line): number => (right < 0 ? -right : left);
  const margin = Math.min(...lines.map(startOf));
  const drops = lines.map((line, index) => line.y - (lines[index - 1]?.y ?? -Infinity));
  // Some listings are double-spaced throughout.
  const lineHeight = lines.length > 3 ? Math.min(...drops) : 0;
  const text = lines.map((line, index) => {
    const pitch = (line.right - line.left) / line.text.length;
    const indent = ' '.repeat(Math.min(60, Math.round((startOf(line) - margin) / pitch) || 0));
    const afterBlankLine =
      index > 0 && (drops[index] ?? 0) > Math.max(2.1 * line.size, 1.6 * lineHeight);
    return (afterBlankLine ? '\n' : '') + indent + line.text;
  });
  // TeX sets a listing's minus and asterisk as the signs of mathematics.
  return makeBlock('code', [{ text: text.join('\n').replaceAll('−', '-').replaceAll('∗', '*') }]);
}

/** The numbers along a chart's axes would otherwise be a paragraph each. */
function isFigures([line, second]: Group): boolean {
  return !second && !line.cells && /^[^\p{L} ]{1,8}$/u.test(line.text) && !findMarker(line.text);
}

/** Whether two numbers are in one row or one column. Others label different parts of a diagram. */
function areInLine(a: Line, b: Line): boolean {
  const isLevel = Math.abs(a.y - b.y) < 0.2 * a.size;
  return (
    isLevel ||
    [a.left - b.left, a.right - b.right, (a.left + a.right - b.left - b.right) / 2].some(
      (shift) => Math.abs(shift) < 0.3 * a.size,
    )
  );
}

/** A capital with a stop opens a name, unless the page has other items that are lettered so. */
function isInitial(line: Line, groups: Group[]): boolean {
  const isLettered = ([other]: Group): boolean => other !== line && /^[A-Z]+\. /.test(other.text);
  return (
    /^(?:[F-HJ-UWYZ]\. |[A-Z]\. [A-Z]\. )\p{Lu}\p{Ll}/u.test(line.text) && !groups.some(isLettered)
  );
}

function contentBlocks(page: GroupedPage, style: Style): Block[] {
  const { layout, groups, headings, labels = [], labelsAfter } = page;
  const { typography, keepsHyphen } = style;
  let indents: number[] = [];

  let lastItemY = -Infinity;

  function listLevel({ left, y, size }: Line, isNumbered: boolean): number {
    // An item that is no lower than the one before it starts another column.
    if (y < lastItemY + size / 2) indents = [];
    lastItemY = y;
    // Numbers are set flush right, so an item may start a digit's width off. Far away is another column.
    const minIndent = (isNumbered ? 0.65 : MIN_INDENT_EMS) * size;
    indents = indents.filter((indent) => indent < left - minIndent);
    if (indents.every((indent) => indent < left - 9 * size)) indents = [];
    return indents.push(left);
  }

  function toBlock(lines: Group): Block | null {
    const [first] = lines;
    if (CONTENTS_ENTRY.test(first.text)) {
      const text = first.text.replace(/(\s*\.){3,}/g, ' …');
      return makeBlock('paragraph', [{ text }], { boilerplate: true });
    }
    if (first.cells) return makeRow(first.cells.map((cell) => unwrap(cell, keepsHyphen)));
    const headingSize = headings.get(lines);
    if (headingSize === undefined && (first.code ?? isCode(first, typography)))
      return codeBlock(lines);
    const spans = unwrap(lines, keepsHyphen);
    if (headingSize !== undefined) {
      const bullet = findMarker(first.text);
      const heading = makeBlock(
        'heading',
        dropStart(spans, bullet && !bullet.label ? bullet.length : 0),
      );
      if (heading) style.headingSizes.set(heading, headingSize);
      indents = [];
      return heading;
    }
    const smallPrint = first.size < 0.92 * typography.size && first.y > 0.7 * layout.height;
    if (smallPrint && /^[⁰¹²³⁴-⁹*∗†]/.test(first.text)) return makeBlock('note', spans);
    const marker = isInitial(first, groups) ? null : findMarker(first.text);
    const item =
      marker &&
      makeBlock('list-item', dropStart(spans, marker.length), {
        level: listLevel(first, marker.label !== undefined),
        ...(marker.label && { label: marker.label }),
      });
    // Neither a bullet whose text is a picture nor the square that ends a proof is anything to read.
    if (marker && !marker.label && (!item || item.text === '.')) return null;
    if (item) return item;
    // Words that start as far out as a list's bullets end that list, unlike a wide equation.
    if (/^\p{Lu}\p{Ll}+[ :]/u.test(first.text))
      indents = indents.filter((indent) => indent < first.left - MIN_INDENT_EMS * first.size);
    return makeBlock('paragraph', spans);
  }

  const isLoose = (group: Group): boolean => isFigures(group) && !isCode(group[0], typography);
  const runs = stretches(
    groups,
    (group, last) => isLoose(group) && isLoose(last) && areInLine(group[0], last[0]),
  );
  const blocks = runs.map((run): Block[] => {
    const lines = run.flat();
    const block =
      run.length === 1 ? toBlock(run[0]) : makeBlock('paragraph', [{ text: joinedText(lines) }]);
    return block ? [Object.assign(block, { box: boxOf(lines, layout) })] : [];
  });
  const before = runs.findIndex((run) => run.some((group) => group === labelsAfter));
  const slanted = labels.flatMap((text) => makeBlock('paragraph', [{ text }]) ?? []);
  return blocks.toSpliced(before < 0 ? runs.length : before + 1, 0, slanted).flat();
}

/** A page's blocks, between its running header and its footer. */
export function pageBlocks(page: GroupedPage, style: Style): Block[] {
  const { layout, boilerplate } = page;
  const aside = (text: string, more: Partial<Block> = {}): Block | [] =>
    makeBlock('paragraph', [{ text }], { boilerplate: true, ...more }) ?? [];
  const running = (atTop: boolean): Block[] =>
    boilerplate
      .filter((line) => line.y < layout.height / 2 === atTop)
      .flatMap((line) => aside(line.text, { box: boxOf([line], layout) }));
  return [
    ...running(true),
    ...contentBlocks(page, style),
    ...running(false),
    ...layout.slanted.flatMap((text) => aside(text)),
  ];
}
