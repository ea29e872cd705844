/** pdf.js parses on a thread of its own, so that one page is laid out while the next is parsed. */
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';

const PARSER = pathToFileURL(
  createRequire(import.meta.url).resolve('pdfjs-dist/legacy/build/pdf.worker.mjs'),
).href;

/** Each port that the thread is sent serves one open file. */
const SERVE_PORTS = `
  const { parentPort, workerData } = require('node:worker_threads');
  import(workerData).then(({ WorkerMessageHandler }) =>
    parentPort.on('message', (port) => WorkerMessageHandler.initializeFromPort(port)),
  );`;

let running: Worker | undefined;

/** All files share one thread, since starting it takes longer than reading a short one. */
export function parserThread(): Worker {
  if (running) return running;
  const thread = new Worker(SERVE_PORTS, { eval: true, execArgv: [], workerData: PARSER });
  const forget = (): void => {
    if (running === thread) running = undefined;
  };
  // Only the port of an open file keeps the process alive.
  thread.on('error', forget).on('exit', forget).unref();
  running = thread;
  return thread;
}

/** Lends a port to the parser. Fails if the thread dies, where pdf.js would wait for ever. */
export async function withParser<T>(use: (port: MessagePort) => Promise<T>): Promise<T> {
  const thread = parserThread();
  const { port1: own, port2: theirs } = new MessageChannel();
  thread.postMessage(theirs, [theirs]);
  const done = new AbortController();
  const death = once(thread, 'exit', { signal: done.signal }).then(() => {
    throw new Error('The PDF parser stopped.');
  });
  try {
    return await Promise.race([use(own), death]);
  } finally {
    done.abort();
    own.close();
  }
}
