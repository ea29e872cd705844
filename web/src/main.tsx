import '@fontsource-variable/inter';
import { ChakraProvider } from '@chakra-ui/react';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { createRouter } from '@/app/router';
import { followColorMode } from '@/lib/color-mode';
import { explainMissingCode } from '@/lib/new-release';
import { reloadWhenSessionChanges } from '@/lib/session';
import { system } from '@/ui/theme/system';

window.addEventListener('unhandledrejection', ({ reason }) => {
  console.error('Unhandled rejection:', reason);
});
followColorMode();
reloadWhenSessionChanges();
explainMissingCode();

const container = document.getElementById('root');
if (!container) throw new Error('index.html has no #root element');

// A transition renders in slices, so a slow phone is not frozen while the first page is built.
startTransition(() =>
  createRoot(container).render(
    <StrictMode>
      <ChakraProvider value={system}>
        <RouterProvider router={createRouter()} />
      </ChakraProvider>
    </StrictMode>,
  ),
);
