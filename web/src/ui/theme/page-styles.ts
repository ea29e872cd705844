import { defineConfig } from '@chakra-ui/react';
import * as theme from '@chakra-ui/react/theme';

/** The styles that belong to no component. The build turns them into a stylesheet. */
export const pageStyles = [
  defineConfig({
    preflight: true,
    globalCss: theme.globalCss,
    theme: { keyframes: theme.keyframes },
  }),
  defineConfig({
    globalCss: {
      html: {
        colorPalette: 'brand',
        scrollPaddingBlock: '6rem',
        _print: { bg: 'white', colorScheme: 'light !important' },
      },
      body: { overflowWrap: 'break-word' },
      ':focus-visible': { outline: '2px solid {colors.brand.focusRing}', outlineOffset: '2px' },
      ':is(main, h1, h2, h3)[tabindex="-1"]': { outline: 'none' },
      '*::placeholder, *[data-placeholder]': { color: 'fg.subtle' },
      '*, *::before, *::after': {
        _motionReduce: {
          animationDuration: '0.01ms !important',
          animationIterationCount: '1 !important',
          transitionDuration: '0.01ms !important',
        },
      },
    },
  }),
];
