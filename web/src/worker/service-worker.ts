/// <reference lib="webworker" />
import { ExpirationPlugin } from 'workbox-expiration';
import { matchPrecache, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import type { KeepRequest, ReleaseFile } from './release-file';

declare const self: ServiceWorkerGlobalScope;

const SHELL = 'app.html';
const NETWORK_PATIENCE_MS = 3000;
const RELEASES_KEPT = 3;

const files = self.__WB_MANIFEST as ReleaseFile[];

// Releases share this cache. Hosting drops a release's files at the next deploy, while tabs that
// were opened before it still need them.
const assets = new CacheFirst({
  cacheName: 'assets',
  matchOptions: { ignoreVary: true },
  plugins: [new ExpirationPlugin({ maxEntries: files.length * RELEASES_KEPT })],
});

const isAsset = (url: URL): boolean =>
  url.origin === location.origin && url.pathname.startsWith('/assets/');
const withoutHash = (url: string): string => url.replace(/^.*\/|-[\w-]{8}(?=\.\w+$)/g, '');

async function keep(url: string, event: ExtendableEvent): Promise<void> {
  const [response, stored] = assets.handleAll({ event, request: url });
  if (!(await response).ok) throw new Error(`${url} could not be fetched.`);
  await stored;
}

/** A release takes over only once it can do offline all that the one before it could. */
async function install(event: ExtendableEvent): Promise<void> {
  const cached = await (await caches.open(assets.cacheName)).keys();
  const hadBefore = new Set(cached.map(({ url }) => withoutHash(url)));
  const needed = files.filter(
    ({ url, when }) => when === 'install' || (when === 'use' && hadBefore.has(withoutHash(url))),
  );
  await Promise.all(needed.map(({ url }) => keep(url, event)));
  // Open pages are left as they are: they meet the new release at their next load.
  await self.skipWaiting();
}

async function keepRequested(event: ExtendableMessageEvent): Promise<void> {
  const request = event.data as KeepRequest;
  const urls =
    request.keep === 'loaded'
      ? request.urls
      : files.filter(({ when }) => when === 'idle').map(({ url }) => url);
  // One at a time, which leaves the connection to the page.
  for (const url of urls.filter((each) => isAsset(new URL(each, location.href)))) {
    await keep(url, event).catch((error: unknown) => console.warn(error));
  }
}

/** The newest release if the server answers in good time, and otherwise the one on the device. */
async function openPage({ request }: { request: Request }): Promise<Response> {
  const fresh = fetch(request);
  const inTime = await Promise.race([
    fresh.catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, null)),
  ]);
  if (inTime && inTime.status < 500) return inTime;
  return (await matchPrecache(SHELL)) ?? fresh;
}

precache(files.filter(({ url }) => url === SHELL));
// Nothing else is routed, so /api and every Firebase request go straight to the network.
registerRoute(({ url }) => isAsset(url), assets);
registerRoute(new NavigationRoute(openPage, { denylist: [/^\/(api|__)([/?]|$)/] }));

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(keepRequested(event)));
