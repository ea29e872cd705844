import { UNREAD_FORMULA } from '@core/materials/document';
import { BLANK_MARK } from '@core/materials/text-marks';
import { hasHue } from '../marks';
import { equationText } from '../office/equations';
import { child, findAll, shownChildren, value, type XmlNode } from '../office/xml';
import { isMonospaced, type Span } from '../spans';
import { fromSymbolFont, shownInFont } from '../symbol-font';
import { inherited, isOn, type StyleChain } from './docx-styles';
import { isFormulaField } from './word-elements';

export interface ParagraphContent {
  spans: Span[];
  textBoxes: XmlNode[];
  /** Such as "footnote:2". */
  noteKeys: string[];
  /** Where Word last began a new page, as positions in `spans`. */
  pageBreaks: number[];
}

export interface RunContext {
  styles: StyleChain;
  /** The span for the picture that a relationship's id names. */
  picture(id: string, alt?: string): Span;
}

const CHARACTERS: Record<string, string> = {
  tab: '\t',
  ptab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
};
/** Properties, text that a tracked change removed, and pronunciation guides. */
const NOT_CONTENT = new Set(['pPr', 'sdtPr', 'del', 'moveFrom', 'rt']);
const SCRIPTS: Record<string, Span['script']> = { superscript: 'super', subscript: 'sub' };
/** A smaller shift by Font > Position only tidies the line. */
const MIN_SHIFT_HALF_POINTS = 3;

type Setting = (name: string) => XmlNode | undefined;

function runText(node: XmlNode, font: string): string {
  if (node.name === 't') return shownInFont(node.text, font);
  if (node.name !== 'sym') return CHARACTERS[node.name] ?? '';
  const code = parseInt(node.attributes.char ?? '', 16);
  const character = String.fromCharCode(code < 0x100 ? 0xf000 | code : code);
  return fromSymbolFont(character, node.attributes.font ?? '');
}

function shiftOf(setting: Setting): Span['script'] {
  const shift = setting('position')?.attributes.val ?? '';
  const halfPoints = parseFloat(shift) * (shift.endsWith('pt') ? 2 : 1);
  if (Math.abs(halfPoints) >= MIN_SHIFT_HALF_POINTS) return halfPoints > 0 ? 'super' : 'sub';
  return undefined;
}

function runStyle(setting: Setting, font: string): Omit<Span, 'text'> {
  const isSet = (name: string): boolean =>
    isOn(setting(name)) && setting(name)?.attributes.val !== 'none';
  return {
    bold: isOn(setting('b')),
    italic: isOn(setting('i')),
    mono: isMonospaced(font),
    script: SCRIPTS[setting('vertAlign')?.attributes.val ?? ''],
    underline: isSet('u'),
    highlight: isSet('highlight') || hasHue(setting('shd')?.attributes.fill),
    colour: hasHue(setting('color')?.attributes.val),
  };
}

/** What a drawing or an embedded object adds to its line. */
function drawnSpans(node: XmlNode, context: RunContext): Span[] {
  // Equation Editor and MathType keep only a picture of the formula where it could be read.
  if (/^Equation|MathType/i.test(findAll(node, 'OLEObject')[0]?.attributes.ProgID ?? '')) {
    return [{ text: ` ${UNREAD_FORMULA} ` }];
  }
  const isLine = findAll(node, 'prstGeom').some(({ attributes }) =>
    /^(line|straightConnector1)$/.test(attributes.prst ?? ''),
  );
  if (isLine && findAll(node, 'inline').length > 0) return [{ text: ` ${BLANK_MARK} ` }];
  const alt = findAll(node, 'docPr')[0]?.attributes.descr;
  // A text box's own pictures are found when its paragraphs are read.
  return findAll(node, 'blip', 'imagedata', 'chart', 'txbxContent')
    .filter(({ name }) => name !== 'txbxContent')
    .map(({ attributes }) => context.picture(attributes.embed ?? attributes['r:id'] ?? '', alt));
}

export function paragraphContent(paragraph: XmlNode, context: RunContext): ParagraphContent {
  const content: ParagraphContent = { spans: [], textBoxes: [], noteKeys: [], pageBreaks: [] };
  const paragraphStyles = context.styles(value(paragraph, 'pPr', 'pStyle'));
  const shifts = new Map<Span, Span['script']>();
  const tabStops = child(paragraph, 'pPr', 'tabs')?.children ?? [];
  let tabs = 0;
  let fieldCode = '';

  function endFieldCode(code: string): void {
    if (isFormulaField(code)) content.spans.push({ text: ` ${UNREAD_FORMULA} ` });
    fieldCode = '';
  }

  function addRun(run: XmlNode): void {
    const owners = [run, ...context.styles(value(run, 'rPr', 'rStyle')), ...paragraphStyles];
    const setting: Setting = (name) => inherited(owners, 'rPr', name);
    const isShown = !['vanish', 'strike', 'dstrike'].some((name) => isOn(setting(name)));
    const font = setting('rFonts')?.attributes.ascii ?? '';
    for (const node of run.children) {
      if (node.name === 'lastRenderedPageBreak') content.pageBreaks.push(content.spans.length);
      if (!isShown || node.name === 'rPr') continue;
      const leader = node.name === 'tab' ? tabStops[tabs++]?.attributes.leader : undefined;
      const text = leader === 'underscore' ? ` ${BLANK_MARK} ` : runText(node, font);
      const note = /^(footnote|endnote)Reference$/.exec(node.name);
      if (text) {
        const span = { text, ...runStyle(setting, font) };
        shifts.set(span, shiftOf(setting));
        content.spans.push(span);
      } else if (note) content.noteKeys.push(`${note[1]}:${node.attributes.id}`);
      else if (node.name === 'instrText') fieldCode += node.text;
      else if (node.name === 'fldChar') endFieldCode(fieldCode);
      else if (node.name === 'ruby') visit(node);
      else {
        content.spans.push(...drawnSpans(node, context));
        content.textBoxes.push(...findAll(node, 'txbxContent'));
      }
    }
  }

  function visit(node: XmlNode): void {
    if (node.name === 'fldSimple') endFieldCode(node.attributes.instr ?? '');
    if (node.name === 'r') addRun(node);
    else if (node.name === 'oMath') content.spans.push({ text: equationText(node) });
    else if (node.name === 'oMathPara') {
      content.spans.push({ text: findAll(node, 'oMath').map(equationText).join('\n') });
    } else if (!NOT_CONTENT.has(node.name)) shownChildren(node).forEach(visit);
  }

  visit(paragraph);
  // Text is raised only against other text. Converters from PDF shift whole lines and phrases.
  const hasBaseline = [...shifts].some(([span, shift]) => !shift && span.text.trim());
  for (const [span, shift] of shifts) {
    if (hasBaseline && !/\p{L}{4}/u.test(span.text)) span.script ??= shift;
  }
  return content;
}
