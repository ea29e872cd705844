import { ChakraProvider } from '@chakra-ui/react';
import { renderToStaticMarkup } from 'react-dom/server';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { LandingPage } from '@/features/landing/landing-page';
import { createTheme, mergeThemeConfigs } from '@/ui/theme/system';
import { LoadingLine } from './loading-line';
import { SkipLink } from './skip-link';

/** The landing page as HTML, for the build. `landing.ts` shows what is hidden here. */
export function renderLanding(): string {
  const element = (
    <div id="landing" hidden>
      <SkipLink />
      <LoadingLine id="app-loading" hidden />
      <LandingPage />
    </div>
  );
  return renderToStaticMarkup(
    <ChakraProvider value={createTheme(mergeThemeConfigs())}>
      <RouterProvider router={createMemoryRouter([{ path: '/', element }])} />
    </ChakraProvider>,
  );
}
