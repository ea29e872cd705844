import { ChakraProvider, createSystem } from '@chakra-ui/react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Plugin } from 'vite';
import { themeConfigs } from '../src/ui/theme/config.ts';
import { pageStyles } from '../src/ui/theme/page-styles.ts';

const MODULE = /^virtual:theme\.css\?inline$/;

/** With no document to add them to, Emotion renders its global styles as `<style>` elements. */
export function themeCss(): string {
  const value = createSystem(...themeConfigs, pageStyles);
  const markup = renderToStaticMarkup(createElement(ChakraProvider, { value, children: null }));
  const css = markup.replace(/<\/?style[^>]*>/g, '');
  if (!css.includes('--chakra-colors-brand-solid'))
    throw new Error("Chakra's provider rendered no theme styles.");
  return css;
}

/** Serves the theme's reset, CSS variables and page styles as `virtual:theme.css?inline`. */
export function themeStylesheet(): Plugin {
  return {
    name: 'theme-stylesheet',
    resolveId: { filter: { id: MODULE }, handler: (id) => `\0${id}` },
    load: { filter: { id: /virtual:theme\.css/ }, handler: themeCss },
  };
}
