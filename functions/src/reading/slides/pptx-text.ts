import { isMonospaced, type Span } from '../spans';
import { hasHue } from '../marks';
import { fromSymbolFont, shownInFont } from '../symbol-font';
import { equationText } from '../office/equations';
import { isFilled, numberLabel, type SlideParagraph } from './shape';
import { child, findAll, type XmlNode } from '../office/xml';

const BULLET_KINDS = ['buNone', 'buChar', 'buAutoNum', 'buBlip'];
/** In thousandths of a per cent. Smaller shifts only tidy the line. */
const MIN_SCRIPT_SHIFT = 10_000;
/** A third of an inch. Margins that are closer than that are one level. */
const MARGIN_STEP_EMU = 304_800;

/** `defaults` are the run settings of the paragraph's level, nearest first. */
function runSpan(run: XmlNode, defaults: (XmlNode | undefined)[]): Span {
  if (run.name === 'br') return { text: '\n' };
  if (run.name === 'oMath') return { text: equationText(run) };
  const style = child(run, 'rPr');
  const {
    b = '',
    i = '',
    u = 'none',
    strike = 'noStrike',
    baseline = '0',
  } = style?.attributes ?? {};
  if (strike !== 'noStrike') return { text: '' };
  const font = (name: string): string =>
    [style, ...defaults].map((owner) => child(owner, name)).find(Boolean)?.attributes.typeface ??
    '';
  const shift = baseline.endsWith('%') ? parseFloat(baseline) * 1000 : Number(baseline);
  const fill = child(style, 'solidFill')?.children[0]?.attributes.val;
  return {
    text: shownInFont(fromSymbolFont(child(run, 't')?.text ?? '', font('sym')), font('latin')),
    bold: /^(1|true)$/.test(b),
    italic: /^(1|true)$/.test(i),
    mono: isMonospaced(font('latin')),
    underline: u !== 'none',
    highlight: child(style, 'highlight') !== undefined,
    colour: hasHue(fill) || fill?.startsWith('accent'),
    ...(Math.abs(shift) >= MIN_SCRIPT_SHIFT && { script: shift > 0 ? 'super' : 'sub' }),
  };
}

/** In a plain text box, authors nest bullets by their margin alone. Gives each paragraph's level. */
function levelsOf(paragraphs: XmlNode[]): number[] {
  const settings = paragraphs.map((paragraph) => child(paragraph, 'pPr'));
  const stated = settings.map((own) => Math.abs(parseInt(own?.attributes.lvl ?? '') || 0));
  const margins = settings.map((own) =>
    child(own, 'buChar') ? Math.round(Number(own?.attributes.marL) / MARGIN_STEP_EMU) : NaN,
  );
  const steps = [...new Set(margins)].filter((margin) => margin >= 0).sort((a, b) => a - b);
  const depths = stated.some(Boolean)
    ? stated
    : margins.map((margin) => Math.max(0, steps.indexOf(margin)));
  return depths.map((depth) => Math.min(8, depth) + 1);
}

/** The size of a paragraph's type as shown, or 0 where no style gives it. */
function pointsOf(
  paragraph: XmlNode,
  defaults: (XmlNode | undefined)[],
  fontScale: number,
): number {
  const [own] = findAll(paragraph, 'rPr', 'endParaRPr');
  const size = [own, ...defaults].find((style) => style?.attributes.sz)?.attributes.sz;
  return (fontScale * Number(size)) / 100 || 0;
}

/** `listStyles` are those of the shape, its layout and its master, nearest first. */
export function textParagraphs(
  body: XmlNode | undefined,
  listStyles: (XmlNode | undefined)[] = [],
  emOf?: (points: number) => SlideParagraph['em'],
): SlideParagraph[] {
  const counts: number[] = [];
  const schemes: string[] = [];
  const paragraphs = findAll(body, 'p');
  const levels = levelsOf(paragraphs);
  const fontScale =
    Number(child(body, 'bodyPr', 'normAutofit')?.attributes.fontScale ?? 100_000) / 100_000;
  return paragraphs.flatMap((paragraph, index): SlideParagraph[] => {
    const level = levels[index] ?? 1;
    const levelStyles = listStyles.map((style) => child(style, `lvl${level}pPr`));
    const defaults = levelStyles.map((style) => child(style, 'defRPr'));
    const spans = findAll(paragraph, 'r', 'fld', 'br', 'oMath').map((run) =>
      runSpan(run, defaults),
    );
    const em = emOf?.(pointsOf(paragraph, defaults, fontScale));
    if (!isFilled({ spans })) return [{ spans: [], em }];
    const indent = level - 1;
    const bullet = [child(paragraph, 'pPr'), ...levelStyles]
      .flatMap((settings) => settings?.children ?? [])
      .find((setting) => BULLET_KINDS.includes(setting.name));

    counts.length = level + 1;
    const { type = '', startAt = '1' } = bullet?.attributes ?? {};
    // Another first number, or another kind of number, starts a list of its own.
    const before = schemes[level] === type + startAt ? (counts[level] ?? 0) : 0;
    const count = bullet?.name === 'buAutoNum' ? before + 1 : 0;
    counts[level] = count;
    schemes[level] = type + startAt;
    if (!bullet || bullet.name === 'buNone') return [{ spans, em, indent }];
    if (count === 0) return [{ spans, em, indent, item: { level } }];
    return [{ spans, em, item: { level, label: numberLabel(type, Number(startAt) + count - 1) } }];
  });
}
