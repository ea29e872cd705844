import { defineSemanticTokens, defineTokens } from '@chakra-ui/react';

const mode = (light: string, dark: string): { value: Record<string, string> } => ({
  value: { _light: light, _dark: dark },
});

export const colors = defineTokens.colors({
  gray: {
    50: { value: '#f6f7fb' },
    100: { value: '#eef0f6' },
    200: { value: '#dfe2ec' },
    300: { value: '#c8cddc' },
    400: { value: '#a3aac2' },
    500: { value: '#7a829e' },
    600: { value: '#555d78' },
    700: { value: '#3d435f' },
    800: { value: '#2b3049' },
    900: { value: '#20243a' },
    950: { value: '#171a2b' },
  },
});

/** Every `fg` reaches 4.5:1 on every `bg` and `subtle`, and `contrast` does on its `solid`. */
export const semanticColors = defineSemanticTokens.colors({
  bg: {
    DEFAULT: mode('{colors.gray.50}', '#0f111e'),
    panel: mode('white', '{colors.gray.950}'),
    subtle: mode('{colors.gray.50}', '#1b1f33'),
  },
  fg: {
    DEFAULT: mode('#1a1d2e', '#f1f2f9'),
    subtle: mode('#626a85', '#939bb5'),
    error: mode('#b91c1c', '#fca5a5'),
    warning: mode('#9a4508', '#fdba74'),
    success: mode('#116932', '#86efac'),
  },
  border: { control: mode('#858da8', '#6b7391') },
  brand: {
    solid: mode('#4650dd', '#545ee8'),
    contrast: mode('white', 'white'),
    fg: mode('#3a42c4', '#b0b7ff'),
    subtle: mode('#eef0ff', '#22264f'),
    muted: mode('#dde1ff', '#2d3269'),
    emphasized: mode('#c3c9ff', '#3b4290'),
    border: mode('#4650dd', '#8790ff'),
    focusRing: mode('#4650dd', '#b0b7ff'),
  },
  gray: { focusRing: mode('#4650dd', '#b0b7ff') },
  green: { solid: mode('#15803d', '#15803d'), subtle: mode('#e6f8ec', '#12301f') },
  red: {
    fg: mode('#a81a1a', '#fca5a5'),
    solid: mode('#c92020', '#c92020'),
    subtle: mode('#fdeeee', '#3a1a20'),
  },
  orange: { solid: mode('#b4500a', '#fb923c'), subtle: mode('#fff3e0', '#382413') },
  yellow: { subtle: mode('#fef6cd', '#352c10') },
});
