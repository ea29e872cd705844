/** The attribute lists of Pandoc, `{#id .class}`, and of kramdown, `{: #id .class}`. */
import type { MarkdownIt, StateBlock, StateInline, Token } from 'markdown-it';

const NAME = String.raw`[#.][a-zA-Z][\w:.-]{0,200}`;
const SETTING = String.raw`[a-zA-Z][\w-]{0,40}=(?:"[^"\n]{0,2000}"|'[^'\n]{0,2000}'|[\w.%-]{1,40})`;
const MORE = `(?: {1,4}(?:${NAME}|${SETTING})){0,20} ?`;
/** "{:.f}" and "{:.2f}" are Python's format strings. */
const KRAMDOWN = String.raw`\{:(?!\.\w\}) ?(?:toc|${NAME}|${SETTING})${MORE}\}`;
/** Of settings alone only a picture's size is taken, since "{x=1}" may be a set. */
const PANDOC = String.raw`\{ ?(?:-|${NAME}|(?=width=|height=|fig-)${SETTING})${MORE}\}`;

const OWN_LINE = new RegExp(`^${KRAMDOWN}\\s*$`);
const WITHIN_LINE = new RegExp(`${KRAMDOWN}|(?<=[\\])\`])${PANDOC}`, 'y');
const AFTER_SPAN = new RegExp(PANDOC, 'y');
const AFTER_HEADING = new RegExp(`${PANDOC}$`);

function listAt(pattern: RegExp, { src, posMax }: StateInline, start: number): string | undefined {
  pattern.lastIndex = start;
  const list = pattern.exec(src)?.[0];
  return list && start + list.length <= posMax ? list : undefined;
}

function ownLine(state: StateBlock, line: number, _end: number, isSilent: boolean): boolean {
  const text = state.getLines(line, line + 1, 0, false).trimStart();
  if (!OWN_LINE.test(text)) return false;
  if (isSilent) return true;
  state.push('attributes', '', 0).content = text;
  state.line = line + 1;
  return true;
}

function withinLine(state: StateInline, isSilent: boolean): boolean {
  const list = listAt(WITHIN_LINE, state, state.pos);
  if (!list) return false;
  if (!isSilent) state.push('attributes', '', 0).content = list;
  state.pos += list.length;
  return true;
}

/** Pandoc's `[text]{.class}`. The list itself is left for `withinLine`. */
function bracketedSpan(state: StateInline, isSilent: boolean): boolean {
  if (isSilent || state.src[state.pos] !== '[') return false;
  const { posMax } = state;
  const end = state.md.helpers.parseLinkLabel(state, state.pos);
  if (end < 0 || !listAt(AFTER_SPAN, state, end + 1)) return false;
  state.push('span_open', 'span', 1);
  [state.pos, state.posMax] = [state.pos + 1, end];
  state.md.inline.tokenize(state);
  [state.pos, state.posMax] = [end + 1, posMax];
  state.push('span_close', 'span', -1);
  return true;
}

/** Gives each list to the element that ends before it, as far as it changes how that is read. */
function applyLists(tokens: Token[]): void {
  const open: Token[] = [];
  let closed: Token | undefined;
  for (const token of tokens) {
    if (token.type === 'attributes' && closed) {
      const list = token.content;
      for (const [, name = ''] of list.matchAll(/[{: ]\.([\w-]+)/g)) closed.attrJoin('class', name);
      for (const [, key = '', value = ''] of list.matchAll(/[: ]((?:data-)?type)="([\w-]+)"/g))
        closed.attrSet(key, value);
      // The list before it only holds the place of the table of contents.
      if (/^\{: ?toc/.test(list) && closed.type.endsWith('list_open')) closed.attrSet('hidden', '');
    }
    if (token.nesting === 1) open.push(token);
    if (token.nesting === -1) closed = open.pop();
    else if (token.type !== 'text' || token.content) closed = undefined;
    if (token.children) applyLists(token.children);
  }
}

export function attributeLists(parser: MarkdownIt): void {
  parser.block.ruler.before('lheading', 'attributes', ownLine, { alt: ['paragraph'] });
  parser.inline.ruler.before('escape', 'attributes', withinLine);
  parser.inline.ruler.before('link', 'bracketed-span', bracketedSpan);
  parser.core.ruler.after('block', 'heading-attributes', ({ tokens }) => {
    tokens.forEach((token, index) => {
      if (tokens[index - 1]?.type !== 'heading_open') return;
      token.content = token.content.replace(AFTER_HEADING, (list, at: number) =>
        token.content[at - 1] === ']' ? list : '',
      );
    });
  });
  parser.core.ruler.push('attributes', ({ tokens }) => applyLists(tokens));
  parser.renderer.rules.attributes = (): string => '';
}
