import { lazy, type ReactElement, Suspense } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Main } from '@/ui/main';
import { DashboardPreview } from './dashboard-preview';
import { type DialogFlag, dialogFlagIn } from './dialog-flags';
import { Footer } from './footer';
import { Hero } from './hero';
import { CallToAction, Features, HowItWorks } from './sections';
import { TopBar } from './top-bar';

const AuthModal = lazy(async () => ({ default: (await import('./auth-modal')).AuthModal }));
const DemoDialog = lazy(async () => ({ default: (await import('./demo-dialog')).DemoDialog }));

/**
 * A visitor gets this page as HTML, and React starts only for its dialogs. So nothing else on it may
 * rely on state, an effect or an event prop.
 */
export function LandingPage(): ReactElement {
  const [query, setQuery] = useSearchParams();
  const flag = dialogFlagIn(query);
  const show = (next?: DialogFlag): void =>
    setQuery(next ? { [next]: 'true' } : {}, { replace: true, preventScrollReset: true });

  return (
    <>
      <TopBar />
      <Main>
        <Hero showsDemo={flag === 'showDemo'} />
        <DashboardPreview />
        <HowItWorks />
        <Features />
        <CallToAction />
      </Main>
      <Footer />
      <Suspense>
        {(flag === 'showLogin' || flag === 'showSignup') && (
          <AuthModal
            isLogin={flag === 'showLogin'}
            onSwitch={() => show(flag === 'showLogin' ? 'showSignup' : 'showLogin')}
            onClose={() => show()}
          />
        )}
        {flag === 'showDemo' && <DemoDialog onClose={() => show()} />}
      </Suspense>
    </>
  );
}
