import { isUtf8 } from 'node:buffer';
import { MAX_MARKUP_DEPTH, MAX_XML_ELEMENTS } from '@core/materials/reading-limits';
import { damagedFile, markupTooComplex } from '../refusals';
import { decodeAs } from '../text/decode-text';

export interface Control {
  word: string;
  value?: number;
}

/** What stands between a pair of braces: text, control words and further groups. */
export type Group = (string | Control | Group)[];

const TOKEN = /\\([a-zA-Z]+)(-?\d+)? ?|\\'([\da-fA-F]{2})|\\([^])|([{}])|([^\\{}]+)/y;
const SYMBOL_CHARSET = 2;
const CHARSET_CODE_PAGES: Record<number, string> = {
  [SYMBOL_CHARSET]: 'latin1',
  0: 'cp1252',
  77: 'macintosh',
  128: 'cp932',
  129: 'cp949',
  134: 'cp936',
  136: 'cp950',
  161: 'cp1253',
  162: 'cp1254',
  163: 'cp1258',
  177: 'cp1255',
  178: 'cp1256',
  186: 'cp1257',
  204: 'cp1251',
  222: 'cp874',
  238: 'cp1250',
};
const CHARACTERS: Record<string, string> = {
  '\\': '\\',
  '{': '{',
  '}': '}',
  '~': ' ',
  _: '-',
  tab: '\t',
  line: '\n',
  page: '\n',
  column: '\n',
  emdash: '—',
  endash: '–',
  emspace: ' ',
  enspace: ' ',
  bullet: '•',
  lquote: '‘',
  rquote: '’',
  ldblquote: '“',
  rdblquote: '”',
};

export function isControl(token: Group[number] | undefined): token is Control {
  return typeof token === 'object' && !Array.isArray(token);
}

/** The word that says what a group is. A star before it only allows readers to skip the group. */
export function nameOf(group: Group): string {
  const first = isControl(group[0]) && group[0].word === '*' ? group[1] : group[0];
  return isControl(first) ? first.word : '';
}

/** The outermost groups of this name, at any depth. */
export function findGroups(group: Group | undefined, name: string): Group[] {
  return (group ?? [])
    .filter((token) => Array.isArray(token))
    .flatMap((inner) => (nameOf(inner) === name ? [inner] : findGroups(inner, name)));
}

export function valueOf(group: Group | undefined, word: string): number | undefined {
  return group?.filter(isControl).find((control) => control.word === word)?.value;
}

export function ownText(group: Group | undefined): string {
  return group?.filter((token) => typeof token === 'string').join('') ?? '';
}

/**
 * Splits a file into its groups, with text decoded by the code page of the font that it is in.
 * The RTF packages on npm do not serve: they drop tables and tracked changes, or take a time that
 * grows with the square of a picture's size.
 */
export function parseRtf(bytes: Uint8Array): Group {
  // RTF should escape all but ASCII, but scripts that fill in templates write UTF-8 as it is.
  const isUnicode = isUtf8(bytes);
  const source = Buffer.from(bytes).toString(isUnicode ? 'utf8' : 'latin1');
  const codePages = new Map<number, string | undefined>();
  const outer: (typeof scope)[] = [];
  let scope = { group: [] as Group, font: 0, substitutes: 1 };
  let [defaultCodePage, defaultFont, toSkip, tokens] = ['cp1252', 0, 0, 0];
  // Text is gathered up to the next control word, or Greek and Chinese would take a token a letter.
  let [decoded, pending] = ['', ''];

  function add(token: Group[number]): void {
    if ((tokens += 1) > MAX_XML_ELEMENTS || outer.length > MAX_MARKUP_DEPTH)
      throw markupTooComplex();
    scope.group.push(token);
  }
  function decodePending(): void {
    const codePage = codePages.get(scope.font) ?? defaultCodePage;
    if (pending) decoded += decodeAs(Buffer.from(pending, 'latin1'), codePage);
    pending = '';
  }
  function addUnicode(text: string): void {
    decodePending();
    decoded += text;
  }
  function flush(): void {
    decodePending();
    if (decoded) add(decoded);
    decoded = '';
  }
  function control(word: string, value: number | undefined): void {
    if (word === 'uc') scope.substitutes = value ?? 1;
    else if (word === 'mac') defaultCodePage = 'macintosh';
    else if (word === 'deff') defaultFont = value ?? 0;
    else if (word === 'ansicpg' && value) defaultCodePage = value === 65001 ? 'utf8' : `cp${value}`;
    else if (word === 'fcharset') codePages.set(scope.font, CHARSET_CODE_PAGES[value ?? 0]);
    else if (Object.hasOwn(CHARACTERS, word)) add(CHARACTERS[word] ?? '');
    else add({ word: /^[\r\n]$/.test(word) ? 'par' : word, value });
    if (word === 'f') scope.font = value ?? 0;
    else if (word === 'plain' || word === 'deff') scope.font = defaultFont;
  }

  for (let at = 0; at < source.length;) {
    TOKEN.lastIndex = at;
    const [whole, word, digits, hex, symbol, brace, text] = TOKEN.exec(source) ?? [];
    if (!whole) break;
    at += whole.length;
    if (hex || text) {
      const run = hex ? String.fromCharCode(parseInt(hex, 16)) : whole.replace(/[\r\n]/g, '');
      if (isUnicode && text && /\P{ASCII}/u.test(run)) addUnicode(run.slice(toSkip));
      else pending += run.slice(toSkip);
      toSkip = Math.max(0, toSkip - run.length);
      continue;
    }
    if (word === 'u') {
      addUnicode(String.fromCharCode(Number(digits ?? 0)));
      // What follows is a substitute for readers that do not know Unicode.
      toSkip = scope.substitutes;
      continue;
    }
    flush();
    toSkip = 0;
    if (word === 'bin') at += Math.abs(Number(digits ?? 0));
    else if (!brace) control(word ?? symbol ?? '', digits ? Number(digits) : undefined);
    else if (brace === '{') {
      const group: Group = [];
      add(group);
      outer.push(scope);
      scope = { ...scope, group };
    } else if (outer.length === 1) return scope.group;
    else scope = outer.pop() ?? scope;
  }
  throw damagedFile();
}
