/** Formulas on lines of their own, where a leading minus is no bullet and "=" underlines no heading. */
import type { MarkdownIt } from 'markdown-it';

const ENVIRONMENT_NAME = String.raw`\{(?:equation|align|gather|multline|eqnarray)\*?\}`;
export const TEX_ENVIRONMENT = String.raw`\\begin${ENVIRONMENT_NAME}[^]{1,2000}?\\end${ENVIRONMENT_NAME}`;
const FORMULA = new RegExp(
  String.raw`(${TEX_ENVIRONMENT}|\$\$(?:[^$\n]|\n(?!\n[^$])){1,2000}\$\$)(?: ?\{#eq-[\w-]{1,100}\})?[ \t]{0,9}$`,
  'my',
);
const LABEL = /\(\\#eq:[^()]{1,100}\)|\\label\{[^{}]{1,100}\}/g;

export function displayedTex(tex: string): string {
  const formula = tex.replace(LABEL, '');
  if (formula.startsWith('$$')) return formula;
  return `\\[${formula.replace(/\\(begin|end)\{equation\*?\}/g, '').trim()}\\]`;
}

export function formulaBlocks(parser: MarkdownIt): void {
  parser.block.ruler.before('table', 'formula', (state, line, endLine) => {
    FORMULA.lastIndex = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
    const tex = FORMULA.exec(state.src)?.[1];
    // Within a quotation, each further line would bring its ">" along.
    if (!tex || tex.includes('\n>')) return false;
    const nextLine = line + tex.split('\n').length;
    if (nextLine > endLine) return false;
    state.push('paragraph_open', 'p', 1);
    state.push('text', '', 0).content = displayedTex(tex);
    state.push('paragraph_close', 'p', -1);
    state.line = nextLine;
    return true;
  });
}
