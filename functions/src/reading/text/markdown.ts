import type { Block } from '@core/materials/document';
import MarkdownIt from 'markdown-it';
import definitionLists from 'markdown-it-deflist';
import footnotes from 'markdown-it-footnote';
import { fragmentBlocks } from '../html/read-html';
import { pictureSpans } from '../pictures';
import type { ReadOptions } from '../reader';
import { attributeLists } from './markdown-attributes';
import { withPlainFences } from './markdown-fences';
import { formulaBlocks } from './markdown-formulas';
import { phrases } from './markdown-phrases';
import { unwrapped } from './wrapped-lines';

const MARKUP_LINES = [
  /^ {0,3}#{1,6}[ \t]+\S/,
  /^\s*(```+|~~~+)[^`]*$/,
  /^ {0,3}(={3,}|-{3,})$/,
  /^(?=.*\|)(?=.*-)[ |:-]+$/,
  /^\[\^[^\]]+\]: /,
];
const FRONT_MATTER = /^\s*---[ \t]*\n(?:[\w-]+:.*\n(?:[ -].*\n)*?)+---[ \t]*\n/;
/**
 * What CommonMark would take for markup, and students do not mean as such: TeX, the stars in
 * 2*3*4 and x**2, and the underscores of __init__().
 */
const LITERAL =
  /\$\$[^$]{1,2000}\$\$|\$[^\s$](?:[^$\n]{0,200}[^\s$])?\$(?!\d)|\\\(.{1,400}?\\\)|\\\[(?=[^\]]{0,200}(?:[\^_=]|\\[^\]]))[^]{1,2200}?\\\]|(?<=[\d)])\*{1,2}(?=[\da-z(])|(?<=\b[a-zA-Z])\*{1,2}(?=[\d(]|[a-zA-Z]\b)|(?<=\w)\*{1,2}(?=\d)|__[a-z]{1,30}__(?=\()/y;
/** Pandoc sets the HTML that it passes on in backticks. */
const RAW_HTML = /`([^`\n]{1,500})`\{=html\}/g;
/** MyST names a heading on the line above it. */
const HEADING_TARGET = /^\([\w:.-]{1,100}\)=\n(?=\n?#)/gm;
/** CommonMark reads the Markdown within a tag only after a blank line. kramdown goes by this attribute. */
const HOLDS_MARKDOWN = /^<\w+ [^<>\n]{0,500}markdown="(?:1|block)"[^<>\n]{0,500}> *$/gm;
/** After a blank line, the indented rest of a table would be code, and the table would never end. */
const BLANK_LINE_IN_TABLE = /\n(?:[ \t]*\n){1,9}(?= {4,}<\/?(?:t[rdh]|tbody|thead|table)\b)/g;
const KNOWN_TAG =
  /^(a|b|i|u|s|p|em|strong|su[bp]|del|ins|strike|mark|small|span|font|div|center|code|kbd|pre|h[1-6]|[oud]l|li|d[td]|table|t[rdh]|thead|tbody|caption|details|summary|figure|figcaption|blockquote|script|style|q|cite|abbr|dfn|var|section|aside|tfoot|colgroup|iframe|cnx-pi)$/;
/** These are tags only beside the element that they belong in, and some are never closed. */
const INNER_TAGS = new Map([
  ['colgroup', ['col']],
  [
    'math',
    'math semantics annotation annotation-xml mi mn mo ms mtext mspace mrow mfrac msqrt mroot mstyle mpadded mphantom mfenced menclose msub msup msubsup munder mover munderover mmultiscripts mprescripts none mtable mtr mtd'.split(
      ' ',
    ),
  ],
]);

/** Anything else in angle brackets is text, as in List<String> or "a <script> tag". */
function tagsInUse(source: string): Set<string> {
  const closed = Array.from(source.matchAll(/<\/([\w-]+)>/g), ([, name = '']) =>
    name.toLowerCase(),
  );
  const inner = [...new Set(closed)].flatMap((name) => INNER_TAGS.get(name) ?? []);
  return new Set([...closed.filter((name) => KNOWN_TAG.test(name)), ...inner, 'br', 'hr', 'img']);
}

const parser = new MarkdownIt({ html: true, breaks: true })
  .use(footnotes)
  .use(definitionLists)
  .use(attributeLists)
  .use(formulaBlocks)
  .use(phrases);

parser.core.ruler.after('block', 'unwrap', ({ tokens }) => {
  tokens.forEach((token, index) => {
    if (tokens[index - 1]?.type === 'paragraph_open') token.content = unwrapped(token.content);
  });
});

parser.inline.ruler.before('escape', 'literal', (state, isSilent) => {
  LITERAL.lastIndex = state.pos;
  const literal = LITERAL.exec(state.src)?.[0];
  if (!literal || state.pos + literal.length > state.posMax) return false;
  if (!isSilent) state.pending += literal;
  state.pos += literal.length;
  return true;
});

parser.core.ruler.push('as-typed', ({ tokens, src }) => {
  const tags = tagsInUse(src);
  tokens.forEach((token, index) => {
    // A paper's key goes by the numbers that were typed, which HTML would count afresh.
    if (token.type === 'list_item_open') token.attrSet('data-label', token.info + token.markup);
    // Dashes under several lines are a rule between questions, and make no heading of them.
    const [inline, close] = [tokens[index + 1], tokens[index + 2]];
    if (token.type === 'heading_open' && inline?.content.includes('\n') && close) {
      token.tag = close.tag = 'p';
    }
    for (const html of [token, ...(token.children ?? [])]) {
      if (!html.type.startsWith('html_')) continue;
      html.content = html.content.replace(
        /<(\/?([a-z][\w-]*))/gi,
        (tag, rest: string, name: string) => (tags.has(name.toLowerCase()) ? tag : `&lt;${rest}`),
      );
    }
  });
});

export function looksLikeMarkdown(text: string): boolean {
  return (
    /\*\*[\p{L}\d][^*\n]{0,300}\*\*|\]\((https?:|\.|#)|&(lt|gt|amp|nbsp|deg);|<\/su[bp]>|~~\p{L}[^~\n]{0,300}~~/u.test(
      text,
    ) ||
    text.split('\n').some((line) => MARKUP_LINES.some((pattern) => pattern.test(line.trimEnd())))
  );
}

function withMarkdownInTags(source: string): string {
  const opened = source.replace(HOLDS_MARKDOWN, '$&\n');
  // kramdown also goes back to Markdown straight after a closing tag.
  return opened === source ? source : opened.replace(/^<\/(div|figcaption|figure)>$/gm, '$&\n');
}

export function markdownBlocks(
  text: string,
  options: Pick<ReadOptions, 'withPictures'> = {},
): Block[] {
  const source = withMarkdownInTags(withPlainFences(text.replace(FRONT_MATTER, '')))
    .replace(RAW_HTML, '$1')
    .replace(HEADING_TARGET, '\n')
    .replace(BLANK_LINE_IN_TABLE, '\n');
  return fragmentBlocks(parser.render(source), pictureSpans(options));
}
