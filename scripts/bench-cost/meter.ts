import type { Duplex } from 'node:stream';
import { Firestore } from 'firebase-admin/firestore';

export interface Cost {
  reads: number;
  writes: number;
}

/** The two calls through which the Admin SDK sends everything. They are not in its public types. */
interface Transport {
  request: (method: string, body: { writes?: unknown[] }, ...rest: unknown[]) => Promise<unknown>;
  requestStream: (...parts: unknown[]) => Promise<Duplex>;
}

const total: Cost = { reads: 0, writes: 0 };
const transport = Firestore.prototype as unknown as Transport;
const { request, requestStream } = transport;

transport.request = async function (method, body, ...rest) {
  const reply = await request.call(this, method, body, ...rest);
  total.writes += body.writes?.length ?? 0;
  return reply;
};

// Firestore bills one read for each document, and one for a query or lookup that finds nothing.
transport.requestStream = async function (...parts) {
  const stream = await requestStream.apply(this, parts);
  let documents = 0;
  total.reads += 1;
  return stream.on('data', (reply: { document?: object; found?: object; missing?: string }) => {
    if ((reply.document || reply.found || reply.missing) && ++documents > 1) total.reads += 1;
  });
};

/** What server code in this process reads and writes during `work`. */
export async function costOf(work: () => Promise<unknown>): Promise<Cost> {
  const before = { ...total };
  await work();
  return { reads: total.reads - before.reads, writes: total.writes - before.writes };
}
