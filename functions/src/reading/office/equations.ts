import { cleanText, scripted } from '../spans';
import { child, findAll, value, type XmlNode } from './xml';

const ACCENTS: Record<string, string> = {
  '\u0300': 'grave',
  '\u0301': 'acute',
  '\u0302': 'hat',
  '\u0303': 'tilde',
  '\u0304': 'bar',
  '\u0305': 'overline',
  '‾': 'overline',
  '¯': 'overline',
  '\u0306': 'breve',
  '\u0307': 'dot',
  '\u0308': 'ddot',
  '\u030a': 'mathring',
  '\u030c': 'check',
  '\u20d6': 'overleftarrow',
  '\u20d7': 'vec',
  '\u20db': 'dddot',
  '\u20e1': 'overleftrightarrow',
};
const DELIMITERS: Record<string, string> = {
  '': '.',
  '{': '\\{',
  '}': '\\}',
  '‖': '\\|',
  '〈': '\\langle ',
  '〉': '\\rangle ',
};
const ESCAPES: Record<string, string> = {
  '\\': '\\backslash ',
  '^': '\\wedge ',
  '~': '\\sim ',
  ' ': '\\ ',
};
const ALPHABETS: Record<string, string> = {
  'double-struck': 'mathbb',
  script: 'mathcal',
  fraktur: 'mathfrak',
};
const REMOVED = new Set(['del', 'moveFrom']);

/** A tracked deletion wraps a run, sits inside it, or is noted on a whole fraction or root. */
function isRemoved(node: XmlNode): boolean {
  return REMOVED.has(node.name) || findAll(child(node, `${node.name}Pr`), 'del').length > 0;
}

function parts(node: XmlNode): XmlNode[] {
  return node.children.filter((next) => !next.name.endsWith('Pr') && !REMOVED.has(next.name));
}

function runText(run: XmlNode): string {
  const isStruck = findAll(run, 'strike').some(
    ({ attributes }) => !/0|false/.test(attributes.val ?? ''),
  );
  if (isStruck || findAll(run, ...REMOVED).length > 0) return '';
  return cleanText(
    findAll(run, 't')
      .map(({ text }) => text)
      .join(''),
  );
}

function runTex(run: XmlNode): string {
  // Word aligns the lines of an equation array at an ampersand, which is not shown.
  const text = runText(run)
    .replaceAll('&', '')
    .replace(/[\\^~ {}%$#_]/g, (sign) => ESCAPES[sign] ?? `\\${sign}`);
  const alphabet = ALPHABETS[findAll(run, 'scr')[0]?.attributes.val ?? ''];
  const isUpright = findAll(run, 'nor').length > 0 || value(run, 'rPr', 'sty') === 'p';
  if (alphabet) return `\\${alphabet}{${text}}`;
  return isUpright && /[a-z]{2}/i.test(runText(run)) ? `\\mathrm{${text}}` : text;
}

function tex(node: XmlNode | undefined): string {
  if (!node) return '';
  const inOrder = (): string => parts(node).map(tex).join('');
  if (isRemoved(node)) return inOrder();
  const part = (name: string): string => tex(child(node, name));
  const each = (name: string): string[] =>
    parts(node)
      .filter((n) => n.name === name)
      .map(tex);
  const setting = (name: string): string | undefined => value(node, `${node.name}Pr`, name);
  const script = (sign: string, name: string): string => {
    const inner = part(name);
    return inner && `${sign}{${inner}}`;
  };
  const scripts = (): string => script('_', 'sub') + script('^', 'sup');
  switch (node.name) {
    case 'r':
      return runTex(node);
    case 'f': {
      const command = setting('type') === 'noBar' ? '\\genfrac{}{}{0pt}{}' : '\\frac';
      return `${command}{${part('num')}}{${part('den')}}`;
    }
    case 'sSup':
    case 'sSub':
    case 'sSubSup': {
      const base = part('e');
      return (base.length === 1 ? base : `{${base}}`) + scripts();
    }
    case 'sPre':
      return `{}${scripts()}${part('e')}`;
    case 'rad': {
      const degree = part('deg');
      return `\\sqrt${degree && `[${degree}]`}{${part('e')}}`;
    }
    case 'nary':
      return `${setting('chr') ?? '∫'}${scripts()} ${part('e')}`;
    case 'acc': {
      const sign = setting('chr') ?? '\u0302';
      return `\\${ACCENTS[sign] ?? `overset{\\text{${sign}}}`}{${part('e')}}`;
    }
    case 'bar':
      return `\\${setting('pos') === 'top' ? 'overline' : 'underline'}{${part('e')}}`;
    case 'groupChr': {
      const sign = setting('chr') ?? '⏟';
      const side = setting('pos') === 'top' ? 'over' : 'under';
      return `\\${side}${/[⏞⏟]/.test(sign) ? 'brace' : `set{${sign}}`}{${part('e')}}`;
    }
    case 'limLow':
      return `\\underset{${part('lim')}}{${part('e')}}`;
    case 'limUpp':
      return `\\overset{${part('lim')}}{${part('e')}}`;
    case 'borderBox':
      return `\\boxed{${part('e')}}`;
    case 'phant':
      return /0|off|false/.test(setting('show') ?? '') ? '' : part('e');
    case 'func':
      return `${part('fName')}\\,${part('e')}`;
    case 'd': {
      const [open, close] = [setting('begChr') ?? '(', setting('endChr') ?? ')'];
      const inner = each('e').join(setting('sepChr') ?? '|');
      const [only, ...more] = parts(child(node, 'e') ?? node);
      if (open === '(' && more.length === 0 && value(only, 'fPr', 'type') === 'noBar') {
        return inner.replace('\\genfrac{}{}{0pt}{}', '\\binom');
      }
      return `\\left${DELIMITERS[open] ?? open}${inner}\\right${DELIMITERS[close] ?? close}`;
    }
    case 'm':
      return `\\begin{matrix}${each('mr').join(' \\\\ ')}\\end{matrix}`;
    case 'mr':
      return each('e').join(' & ');
    case 'eqArr':
      return `\\begin{array}{l}${each('e').join(' \\\\ ')}\\end{array}`;
    default:
      return inOrder();
  }
}

/** Trimming only the blank of a typed space would leave its backslash to spoil the closing bracket. */
const OUTER_SPACES = /^(?:\\? )+|(?:(?<!\\)\\ | ){1,50}$/g;

/** TeX as it stands in a block's text. What ordinary characters show exactly is written in them. */
export function formulaText(source: string): string {
  const formula = source.replace(/\s+/g, ' ').replace(OUTER_SPACES, '');
  const plain = formula
    .replace(/\\ /g, ' ')
    .replace(/([_^])\{([^{}\\]*)\}(?![_^])/g, (whole, sign: string, inner: string) => {
      const small = scripted(inner, sign === '^' ? 'super' : 'sub');
      return small === inner && !/^[′″]+$/.test(inner) ? whole : small;
    });
  return /[\\{}^_]/.test(plain) ? `\\(${formula}\\)` : plain;
}

/** An equation of Word or PowerPoint. Authors often type the space beside one within it. */
export function equationText(node: XmlNode): string {
  const typed = findAll(node, 't')
    .map(({ text }) => text)
    .join('');
  const spaceFor = (end: string): string => (/\s/.test(end) ? ' ' : '');
  return spaceFor(typed.slice(0, 1)) + formulaText(tex(node)) + spaceFor(typed.slice(-1));
}
