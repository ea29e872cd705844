import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import express from 'express';
import { buildWeb } from '../../scripts/bundle/web';
import { localWebSettings } from '../../scripts/suite/environment';
import type { Ports } from '../../scripts/suite/ports';

/** The real build with one setting changed, which renames nearly every script. */
async function buildNextRelease(folder: string) {
  const port = (name: string) => Number(process.env[`${name}_EMULATOR_HOST`]!.split(':')[1]);
  const ports = {
    auth: port('FIREBASE_AUTH'),
    firestore: port('FIRESTORE'),
    storage: port('FIREBASE_STORAGE'),
    functions: port('FUNCTIONS'),
  };
  const settings = localWebSettings(ports as Ports, { SUPPORT_EMAIL: 'next@example.test' });
  await buildWeb(folder, settings);
}

/** The app at an address of its own, where a test can cut the line or deploy without harming others. */
async function startSite() {
  const upstream = process.env.APP_URL!;
  const policy = (await fetch(upstream)).headers.get('content-security-policy')!;
  const folder = mkdtempSync(join(tmpdir(), 'studyhall-release-'));
  const state = { line: 'up' as 'up' | 'down' | 'stalled', isDeployed: false };
  const requested: string[] = [];

  const nextRelease = express()
    .use(express.static(folder))
    .use(({ path }, response) => {
      if (path.startsWith('/assets/')) response.sendStatus(404);
      else response.type('html').send(readFileSync(join(folder, 'app.html')));
    });

  const server = createServer((request, response) => {
    const { url = '/', method, headers } = request;
    if (state.line === 'down') return void request.socket.destroy();
    if (state.line === 'stalled') return;
    requested.push(url);
    if (state.isDeployed && !url.startsWith('/api/')) {
      response.setHeader('content-security-policy', policy);
      return void nextRelease(request, response);
    }
    const onward = forward(upstream + url, { method, headers }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers));
    });
    request.pipe(onward).on('error', () => response.destroy());
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** What the pages and the service worker have asked the server for. */
    requested,
    setLine: (line: typeof state.line) => void (state.line = line),
    /** As on Firebase Hosting, the files of the release before are gone at once. */
    async deploy() {
      await buildNextRelease(folder);
      state.isDeployed = true;
    },
    close() {
      server.closeAllConnections();
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;

export const test = base.extend<{ site: Site }>({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
});
