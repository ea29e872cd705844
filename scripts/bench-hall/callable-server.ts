// Serves one callable as Cloud Run does: one process that takes many calls at once. Its argument is
// `study` for the product's own, or `bare` for the baseline, which makes one write and nothing else.
// The baseline lives here so that it is never part of the deployed functions.
import type { AddressInfo } from 'node:net';
import express from 'express';
import { onCall, type Request } from 'firebase-functions/https';
import { db } from '../../functions/src/platform/firebase';
import { HOST } from '../suite/project';

const callable =
  process.argv[2] === 'study'
    ? (await import('../../functions/src/index')).study
    : onCall<{ path: string }>(async ({ data }) => {
        await db.doc(data.path).set({ writtenAtMs: Date.now() });
      });

const server = express()
  .use(express.json())
  .use((request, response) => callable(request as Request, response))
  .listen(0, HOST, () => process.send?.((server.address() as AddressInfo).port));

process.on('disconnect', () => process.exit());
