import { defineConfig } from '@chakra-ui/react';
import * as theme from '@chakra-ui/react/theme';

/**
 * Chakra's default theme, with only the recipes that this app uses: the rest would weigh on the
 * landing page. A Chakra component whose recipe is not listed here renders unstyled.
 */
export const chakraDefaults = defineConfig({
  preflight: true,
  cssVarsPrefix: theme.cssVarsPrefix,
  cssVarsRoot: theme.cssVarsRoot,
  globalCss: theme.globalCss,
  theme: {
    breakpoints: theme.breakpoints,
    keyframes: theme.keyframes,
    tokens: theme.tokens,
    semanticTokens: theme.semanticTokens,
    textStyles: theme.textStyles,
    layerStyles: theme.layerStyles,
    animationStyles: theme.animationStyles,
    recipes: {
      badge: theme.badgeRecipe,
      button: theme.buttonRecipe,
      heading: theme.headingRecipe,
      input: theme.inputRecipe,
      kbd: theme.kbdRecipe,
      link: theme.linkRecipe,
      separator: theme.separatorRecipe,
      skeleton: theme.skeletonRecipe,
      spinner: theme.spinnerRecipe,
      textarea: theme.textareaRecipe,
    },
    slotRecipes: {
      accordion: theme.accordionSlotRecipe,
      dialog: theme.dialogSlotRecipe,
      drawer: theme.drawerSlotRecipe,
      field: theme.fieldSlotRecipe,
      list: theme.listSlotRecipe,
      menu: theme.menuSlotRecipe,
      nativeSelect: theme.nativeSelectSlotRecipe,
      switch: theme.switchSlotRecipe,
      table: theme.tableSlotRecipe,
      tabs: theme.tabsSlotRecipe,
      tooltip: theme.tooltipSlotRecipe,
    },
  },
});
