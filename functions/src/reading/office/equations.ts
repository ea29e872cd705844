import { cleanText, grouped, scripted } from '../spans';
import { child, value, type XmlNode } from './xml';

/** An Office equation on one line, as it would be typed: (a+b)/2, x², √x. */
export function equationText(node: XmlNode | undefined): string {
  if (!node) return '';
  const part = (name: string): string => equationText(child(node, name));
  const each = (name: string): string[] =>
    node.children.filter((next) => next.name === name).map(equationText);
  const scripts = (): string => scripted(part('sub'), 'sub') + scripted(part('sup'), 'super');
  switch (node.name) {
    case 't':
      return cleanText(node.text);
    case 'f':
      return `${grouped(part('num'))}/${grouped(part('den'))}`;
    case 'sSup':
    case 'sSub':
    case 'sSubSup':
      return part('e') + scripts();
    case 'rad':
      return `${scripted(part('deg'), 'super')}√${grouped(part('e'))}`;
    case 'nary':
      return `${value(node, 'naryPr', 'chr') ?? '∫'}${scripts()} ${part('e')}`;
    case 'limLow':
      return part('e') + scripted(part('lim'), 'sub');
    case 'func':
      return `${part('fName')} ${part('e')}`;
    case 'd': {
      const sign = (name: string, usual: string): string => value(node, 'dPr', name) ?? usual;
      return sign('begChr', '(') + each('e').join(sign('sepChr', '|')) + sign('endChr', ')');
    }
    case 'm':
      return each('mr').join('; ');
    case 'mr':
    case 'eqArr':
      return each('e').join(', ');
    default:
      return node.children.map(equationText).join('');
  }
}
