import { initializeApp } from 'firebase/app';
import { settings } from '../settings';

export const app = initializeApp(settings.firebase);

async function startAppCheck(): Promise<void> {
  if (!settings.appCheckSiteKey) return;
  const { initializeAppCheck, ReCaptchaEnterpriseProvider } = await import('firebase/app-check');
  initializeAppCheck(app, {
    provider: new ReCaptchaEnterpriseProvider(settings.appCheckSiteKey),
    isTokenAutoRefreshEnabled: true,
  });
}

/** Awaited before the first request, which would otherwise go out without an App Check token. */
export const appReady = startAppCheck();
