import type { FirebaseOptions } from 'firebase/app';

interface Emulators {
  host: string;
  auth: number;
  firestore: number;
  storage: number;
  functions: number;
}

function fromJson<T>(text: string | undefined): T | null {
  return text ? (JSON.parse(text) as T) : null;
}

/** Fixed when the app is built. Only a local build has emulators and a demo account. */
export const settings = {
  firebase: fromJson<FirebaseOptions>(import.meta.env.VITE_FIREBASE_CONFIG) ?? {},
  functionsRegion: import.meta.env.VITE_FUNCTIONS_REGION as string | undefined,
  appCheckSiteKey: import.meta.env.VITE_APP_CHECK_SITE_KEY as string | undefined,
  emulators: fromJson<Emulators>(import.meta.env.VITE_EMULATORS),
  demoAccount: fromJson<{ email: string; password: string }>(import.meta.env.VITE_DEMO_ACCOUNT),
};
