import { createSystem, type SystemConfig, type SystemContext } from '@chakra-ui/react';
import { themeConfigs } from './config';

function withoutValues(tokens: object): object {
  if ('value' in tokens) return { value: 'initial' };
  return Object.fromEntries(
    Object.entries(tokens).map(([name, group]: [string, object]) => [name, withoutValues(group)]),
  );
}

/** A component needs only the name of a token's CSS variable, and no value for each colour mode. */
function withTokenNamesOnly({ theme, ...config }: SystemConfig): SystemConfig {
  return {
    ...config,
    theme: { ...theme, semanticTokens: { ...withoutValues(theme?.semanticTokens ?? {}) } },
  };
}

/**
 * The theme that components style themselves from. Its CSS variables and page styles come in
 * `virtual:theme.css`, since working them out on a cheap phone would hold up the first screen.
 */
export function createTheme(): SystemContext {
  return { ...createSystem(...themeConfigs.map(withTokenNamesOnly)), _global: [] };
}
