/** Brings Pandoc's divs, MyST's directives and R Markdown's chunks to plain Markdown. */

/** What is written in place of a fence's two lines, and what becomes of the lines between. */
interface Rewriting {
  before: string[];
  after: string[];
  body: 'prose' | 'verbatim' | 'hidden';
}

const FENCE = /^([ \t]*)(`{3,}(?!.*`)|~{3,}|:{3,})(.*)$/;
const ENDS_DIV = /^[ \t]*:{3,}[ \t]*$/m;
const OPTION = /^\s*(:[\w-]+:( |$)|#\| )/;
const DIRECTIVE = /^\{([=\w:-]+)\}(.*)/;
/** The argument of these is a title. That of the next is a file or a setting. */
const TITLED =
  /^(note|admonition|attention|caution|danger|error|hint|important|seealso|tip|warning|topic|sidebar|margin|dropdown|card|tab-item|(list-)?table|exercise|prf:\w+)$/;
const UNTITLED = /^(figure|image|epigraph|glossary|solution|div|tab-set|grid|=html)$/;
const NOT_SHOWN = /^(toctree|tableofcontents|bibliography|index|raw|include|=\w+)$/;
const HIDES_CODE = /\b(echo|include) ?[=:] ?(FALSE|F|false)\b/;
const CAPTION = /\b(?:fig[.-]cap|title) ?[=:] ?(["'])((?:\\.|(?!\1)[^\\]){1,2000})\1/;
const IN_MARGIN = /^\{margin\}|\.(column-margin|aside)\b/;

function rewritingOf(fence: string, info: string, options: string[]): Rewriting {
  const [, name = '', argument = ''] = DIRECTIVE.exec(info) ?? [];
  const settings = [info, ...options].join('\n');
  const caption = CAPTION.exec(settings)?.[2]?.replace(/\\([\\"'])/g, '$1') ?? '';
  const isDiv = fence.startsWith(':');
  if (name === 'math')
    return { before: ['', `$$${argument}`], after: ['$$', ''], body: 'verbatim' };
  if (NOT_SHOWN.test(name) && !UNTITLED.test(name))
    return { before: [], after: [], body: 'hidden' };
  if (TITLED.test(name) || UNTITLED.test(name) || (isDiv && !name.startsWith('code'))) {
    // VitePress and Docusaurus have the title after a bare name, as in "::: tip Title".
    const title = TITLED.test(name) ? argument : /^\w+ +([^{:].*)/.exec(info)?.[1];
    const [start, end] = IN_MARGIN.test(info) ? ['<div class="aside">', '</div>'] : ['', ''];
    return {
      before: ['', start, '', title?.trim() || caption, ''],
      after: ['', end, ''],
      body: 'prose',
    };
  }
  if (HIDES_CODE.test(settings)) return { before: ['', caption, ''], after: [], body: 'hidden' };
  const codeFence = isDiv ? '```' : fence;
  return { before: [codeFence], after: [codeFence, caption], body: 'verbatim' };
}

export function withPlainFences(source: string): string {
  const lines = source.split('\n');
  const hasDivs = ENDS_DIV.test(source);
  const open: (Rewriting & { fence: string })[] = [];
  const written: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const [, indent = '', fence = '', rest = ''] = FENCE.exec(line) ?? [];
    const info = rest.trim();
    const isDiv = fence.startsWith(':');
    const inner = open.at(-1);
    const body = inner?.body ?? 'prose';
    const indented = (parts: string[]): string[] => parts.map((part) => indent + part);
    // Pandoc ends a div at any three colons.
    if (inner && !info && fence.startsWith(isDiv ? inner.fence.slice(0, 3) : inner.fence)) {
      open.pop();
      written.push(...indented(inner.after));
    } else if (body !== 'prose' || !fence || (isDiv && !(hasDivs && info))) {
      if (body !== 'hidden') written.push(line);
    } else if (isDiv || info.startsWith('{')) {
      const options: string[] = [];
      while (OPTION.test(lines[index + 1] ?? '')) options.push(lines[++index] ?? '');
      const rewriting = rewritingOf(fence, info, options);
      open.push({ ...rewriting, fence });
      written.push(...indented(rewriting.before));
    } else {
      open.push({ before: [], after: [fence], body: 'verbatim', fence });
      written.push(line);
    }
  }
  // A fence that is never closed must not hide all that follows.
  return open.at(-1)?.body === 'hidden' ? source : written.join('\n');
}
