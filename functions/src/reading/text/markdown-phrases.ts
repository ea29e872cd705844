/** What Pandoc, R Markdown, Quarto, MyST and kramdown add within a line. */
import type { MarkdownIt } from 'markdown-it';
import { formulaText } from '../office/equations';
import { displayedTex, TEX_ENVIRONMENT } from './markdown-formulas';

/** A stretch of text, and the tag that it stands in. */
type Phrase = [text: string, tag?: string];

/** The number of a figure or section is only known once the whole book is built. */
const REFERENCE = '[link]';
const SIGN = '[+−–-]?';
/** Narrower than Pandoc's, which would take the "2+y" of a student's x^2+y^2 for a power. */
const SCRIPT = String.raw`(?![~^])(${SIGN}[a-zA-Zα-ω\d]{0,12}(?:[.+−/-]\d{1,3})?${SIGN})`;
const ROLE_TAGS = new Map([
  ['term', 'dfn'],
  ['sub', 'sub'],
  ['subscript', 'sub'],
  ['sup', 'sup'],
  ['superscript', 'sup'],
]);

/** The bibliography is another file, so a key such as "darwin1859" is all that names the work. */
function citedWorks(keys: string): string {
  return keys
    .replace(/-?@/g, '')
    .replace(
      /\b([a-z])([a-z]{1,30})((?:1[5-9]|20)\d\d[a-z]?)\b/gi,
      (_, initial: string, rest: string, year: string) => `${initial.toUpperCase()}${rest} ${year}`,
    );
}

function rolePhrase(role: string, content: string): Phrase {
  if (role === 'math') return [formulaText(content)];
  if (role.startsWith('cite')) {
    const works = citedWorks(content.replace(/, ?/g, '; '));
    return [role.startsWith('cite:t') ? works : `(${works})`];
  }
  const shown = /^(.+) <[^<>]+>$/.exec(content)?.[1]?.replace(/%s|\{number\}/, REFERENCE);
  return [shown ?? (/^(ref|numref|eq|doc)$/.test(role) ? REFERENCE : content), ROLE_TAGS.get(role)];
}

const PHRASES: [RegExp, (...groups: string[]) => Phrase][] = [
  [
    new RegExp(String.raw`(?<=[a-zA-Zα-ωΑ-Ω)\]*_^])~${SCRIPT}~(?!~|(?<=\d~)\d)`, 'y'),
    (text) => [text, 'sub'],
  ],
  [new RegExp(String.raw`(?<=[^\s^])\^${SCRIPT}\^(?![\w({]|-\w\b)`, 'y'), (text) => [text, 'sup']],
  // An isotope's mass comes before its letter.
  [/(?<![\w)])\^(\d{1,3})\^(?=[A-Z])/y, (text) => [text, 'sup']],
  [/\{([a-z][a-z:-]{1,20})\}`([^`]{1,500})`/y, rolePhrase],
  [/\[((?:[^[\]@]{0,60} )?-?@\w[^[\]]{0,400})\](?![([{])/y, (keys) => [`(${citedWorks(keys)})`]],
  [/\\@ref\([^()\s]{1,100}\)|\\(?:eq)?ref\{[^{}\s]{1,100}\}/y, () => [REFERENCE]],
  [/(?<!\w)@(?:fig|tbl|sec|eq)-[\w-]{1,100}|\[\]\(#\w{1,20}:[^()\s]{1,100}\)/y, () => [REFERENCE]],
  [/\\index\{(?:[^{}]|\{[^{}]{0,100}\}){1,200}\}/y, () => ['']],
  [
    /(?<=^|\n)\\(?:newpage|clearpage|pagebreak|(?:script|footnote|normal)size|small)(?=\n|$)/y,
    () => [''],
  ],
  // kramdown ends a block with a caret.
  [/(?<=\n)\^$/y, () => ['']],
  [new RegExp(`(${TEX_ENVIRONMENT})`, 'y'), (tex) => [displayedTex(tex)]],
];

export function phrases(parser: MarkdownIt): void {
  parser.inline.ruler.before('escape', 'phrases', (state, isSilent) => {
    for (const [pattern, phraseOf] of PHRASES) {
      pattern.lastIndex = state.pos;
      const [whole, ...groups] = pattern.exec(state.src) ?? [];
      if (!whole || state.pos + whole.length > state.posMax) continue;
      // markdown-it looks for a label's end silently, and takes a skipped "[" for a link in a link.
      if (isSilent && whole.startsWith('[')) return false;
      state.pos += whole.length;
      if (isSilent) return true;
      const [text, tag] = phraseOf(...groups);
      if (tag) state.push('phrase_open', tag, 1);
      state.pending += text;
      if (tag) state.push('phrase_close', tag, -1);
      return true;
    }
    return false;
  });
}
