import { fromRoot, readJson } from '../support/paths';

interface FirebaseConfig {
  hosting: {
    rewrites: { function?: { region: string } }[];
    headers: { headers: { key: string; value: string }[] }[];
  };
}

interface Adjustments {
  /** Further sources for the Content-Security-Policy, by directive. */
  allowedSources: Record<string, string[]>;
  region: string;
}

function widen(policy: string, allowedSources: Adjustments['allowedSources']): string {
  return policy
    .split('; ')
    .map((directive) =>
      [directive, ...(allowedSources[directive.split(' ')[0] ?? ''] ?? [])].join(' '),
    )
    .join('; ');
}

/** firebase.json, fitted to where the app will run. */
export function firebaseConfig({ allowedSources, region }: Adjustments): FirebaseConfig {
  const config = readJson<FirebaseConfig>(fromRoot('firebase.json'));
  for (const rewrite of config.hosting.rewrites) {
    if (rewrite.function) rewrite.function.region = region;
  }
  for (const header of config.hosting.headers.flatMap((rule) => rule.headers)) {
    if (header.key === 'Content-Security-Policy')
      header.value = widen(header.value, allowedSources);
  }
  return config;
}
