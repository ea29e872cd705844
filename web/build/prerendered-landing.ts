import { join } from 'node:path';
import { type Plugin, type ResolvedConfig, type Rolldown, runnerImport } from 'vite';
import { themeCss } from './theme-stylesheet.ts';

const STYLE = /<style[^>]*>(.*?)<\/style>/gs;
const SCRIPT =
  /<(?:script type="module"|link rel="modulepreload")[^>]*"(\/assets\/[^"]+)">(?:<\/script>)?/g;
const ROOT = '<div id="root">';

/** Emotion puts each style beside its element, where a rule about children would count it. */
async function landingHtml({ root, resolve }: ResolvedConfig): Promise<string> {
  const { module } = await runnerImport<{ renderLanding: () => string }>(
    join(root, 'src/app/render-landing.tsx'),
    { root, resolve: { alias: resolve.alias }, logLevel: 'warn' },
  );
  const markup = module.renderLanding();
  const rules = new Set(Array.from(markup.matchAll(STYLE), ([, css]) => css));
  return `<style>${themeCss()}${[...rules].join('')}</style>${markup.replace(STYLE, '')}`;
}

/** The app's own scripts are listed in a template, for `landing.ts` to fetch ahead. */
function scriptTags(shell: string, { fileName, imports }: Rolldown.OutputChunk): string {
  const links = (rel: string, urls: string[]): string =>
    urls.map((url) => `<link rel="${rel}" crossorigin href="${url}">`).join('');
  const needed = imports.map((file) => `/${file}`);
  const later = Array.from(shell.matchAll(SCRIPT), ([, url = '']) => url).filter(
    (url) => !needed.includes(url),
  );
  return [
    `<script type="module" blocking="render" crossorigin src="/${fileName}"></script>`,
    links('modulepreload', needed),
    `<template id="app-scripts">${links('prefetch', later)}</template>`,
  ].join('');
}

/** Writes the app's empty page as `app.html`, and `index.html` with the landing page in it. */
export function prerenderedLanding(): Plugin {
  let config: ResolvedConfig;
  let entryReference: string;
  return {
    name: 'prerendered-landing',
    apply: 'build',
    configResolved: (resolved) => void (config = resolved),
    buildStart() {
      const id = join(config.root, 'src/landing.ts');
      entryReference = this.emitFile({ type: 'chunk', id, name: 'landing' });
    },
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const page = bundle['index.html'];
        const entry = bundle[this.getFileName(entryReference)];
        if (page?.type !== 'asset' || entry?.type !== 'chunk')
          throw new Error(
            'The landing page needs index.html and its script, which were not built.',
          );
        const shell = String(page.source);
        this.emitFile({ type: 'asset', fileName: 'app.html', source: shell });
        const landing = await landingHtml(config);
        page.source = shell
          .replace(SCRIPT, '')
          .replace('</head>', `${scriptTags(shell, entry)}</head>`)
          .replace(ROOT, () => ROOT + landing);
      },
    },
  };
}
