import { isMonospaced, type Span } from '../spans';
import { fromSymbolFont } from '../symbol-font';
import { equationText } from './equations';
import { numberLabel, type SlideParagraph } from './slides';
import { child, findAll, type XmlNode } from './xml';

const BULLET_KINDS = ['buNone', 'buChar', 'buAutoNum', 'buBlip'];
/** In thousandths of a per cent. Smaller shifts only tidy the line. */
const MIN_SCRIPT_SHIFT = 10_000;

function runSpan(run: XmlNode): Span {
  if (run.name === 'br') return { text: '\n' };
  if (run.name === 'oMath') return { text: equationText(run) };
  const style = child(run, 'rPr');
  const font = (name: string): string => child(style, name)?.attributes.typeface ?? '';
  const shift = Number(style?.attributes.baseline ?? 0);
  return {
    text: fromSymbolFont(child(run, 't')?.text ?? '', font('sym')),
    bold: /^(1|true)$/.test(style?.attributes.b ?? ''),
    mono: isMonospaced(font('latin')),
    ...(Math.abs(shift) >= MIN_SCRIPT_SHIFT && { script: shift > 0 ? 'super' : 'sub' }),
  };
}

/** `listStyles` are those of the shape, its layout and its master, nearest first. */
export function textParagraphs(
  body: XmlNode | undefined,
  listStyles: (XmlNode | undefined)[] = [],
): SlideParagraph[] {
  const counts: number[] = [];
  return findAll(body, 'p').flatMap((paragraph): SlideParagraph[] => {
    const spans = findAll(paragraph, 'r', 'fld', 'br', 'oMath').map(runSpan);
    if (spans.every((span) => span.text.trim() === '')) return [];
    const own = child(paragraph, 'pPr');
    const level = Math.min(8, Math.abs(parseInt(own?.attributes.lvl ?? '') || 0)) + 1;
    const bullet = [own, ...listStyles.map((style) => child(style, `lvl${level}pPr`))]
      .flatMap((settings) => settings?.children ?? [])
      .find((setting) => BULLET_KINDS.includes(setting.name));

    counts.length = level + 1;
    const count = bullet?.name === 'buAutoNum' ? (counts[level] ?? 0) + 1 : 0;
    counts[level] = count;
    if (!bullet || bullet.name === 'buNone') return [{ spans }];
    if (count === 0) return [{ spans, item: { level } }];
    const { type = '', startAt = '1' } = bullet.attributes;
    return [{ spans, item: { level, label: numberLabel(type, Number(startAt) + count - 1) } }];
  });
}
