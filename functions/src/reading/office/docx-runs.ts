import { isMonospaced, type Span } from '../spans';
import { fromSymbolFont } from '../symbol-font';
import { inherited, isOn, type StyleChain } from './docx-styles';
import { equationText } from './equations';
import { findAll, shownChildren, value, type XmlNode } from './xml';

export interface ParagraphContent {
  spans: Span[];
  textBoxes: XmlNode[];
  /** Such as "footnote:2". */
  noteKeys: string[];
  /** Where Word last began a new page, as positions in `spans`. */
  pageBreaks: number[];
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

function runText(node: XmlNode, font: string): string {
  if (node.name === 't') return fromSymbolFont(node.text, font);
  if (node.name !== 'sym') return CHARACTERS[node.name] ?? '';
  const code = 0xf000 | parseInt(node.attributes.char ?? '', 16);
  return fromSymbolFont(String.fromCharCode(code), node.attributes.font ?? '');
}

export function paragraphContent(paragraph: XmlNode, styles: StyleChain): ParagraphContent {
  const content: ParagraphContent = { spans: [], textBoxes: [], noteKeys: [], pageBreaks: [] };
  const paragraphStyles = styles(value(paragraph, 'pPr', 'pStyle'));

  function addRun(run: XmlNode): void {
    const owners = [run, ...styles(value(run, 'rPr', 'rStyle')), ...paragraphStyles];
    const setting = (name: string): XmlNode | undefined => inherited(owners, 'rPr', name);
    if (isOn(setting('vanish'))) return;
    const font = setting('rFonts')?.attributes.ascii ?? '';
    const style = {
      bold: isOn(setting('b')),
      mono: isMonospaced(font),
      script: SCRIPTS[setting('vertAlign')?.attributes.val ?? ''],
    };
    for (const node of run.children) {
      const text = runText(node, font);
      const note = /^(footnote|endnote)Reference$/.exec(node.name);
      if (text) content.spans.push({ text, ...style });
      else if (note) content.noteKeys.push(`${note[1]}:${node.attributes.id}`);
      else if (node.name === 'lastRenderedPageBreak') content.pageBreaks.push(content.spans.length);
      else if (node.name === 'ruby') visit(node);
      else content.textBoxes.push(...findAll(node, 'txbxContent'));
    }
  }

  function visit(node: XmlNode): void {
    if (node.name === 'r') addRun(node);
    else if (node.name === 'oMath') content.spans.push({ text: equationText(node) });
    else if (!NOT_CONTENT.has(node.name)) shownChildren(node).forEach(visit);
  }

  visit(paragraph);
  return content;
}
