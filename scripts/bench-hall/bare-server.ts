// The baseline: a callable that makes one write and does nothing else. It runs as a process of the
// benchmark's own, so that it is never part of the deployed functions.
import type { AddressInfo } from 'node:net';
import express from 'express';
import { onCall, type Request } from 'firebase-functions/https';
import { db } from '../../functions/src/platform/firebase';
import { HOST } from '../suite/project';

const bare = onCall<{ path: string }>(async ({ data }) => {
  await db.doc(data.path).set({ writtenAtMs: Date.now() });
});

const server = express()
  .use(express.json())
  .use((request, response) => bare(request as Request, response))
  .listen(0, HOST, () => process.send?.((server.address() as AddressInfo).port));

process.on('disconnect', () => process.exit());
