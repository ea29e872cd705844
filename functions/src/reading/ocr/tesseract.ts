import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import Tesseract from 'tesseract.js';
import type { PageLayout } from '../layout/geometry';
import { layoutBlocks } from '../layout/page-blocks';
import { greyPicture, type QuarterTurns } from './grey-picture';
import type { Engine } from './recognise-pages';
import { recognisedLayout } from './recognised-layout';

const MAX_WORKERS = 2;
/** A page that does not read upright is tried on its sides and its head, but not a whole file of them. */
const MAX_PAGES_TURNED_IN_VAIN = 2;
const TURNS: QuarterTurns[] = [0, 1, 3, 2];

async function startWorker(): Promise<Tesseract.Worker> {
  const data = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng'));
  const worker = await new Promise<Tesseract.Worker>((resolve, reject) => {
    Tesseract.createWorker('eng', Tesseract.OEM.LSTM_ONLY, {
      langPath: join(data, '4.0.0_best_int'),
      cacheMethod: 'none',
      // Without a handler, a failed job is thrown where nothing can catch it.
      errorHandler: reject,
    }).then(resolve, reject);
  });
  await worker.setParameters({
    tessedit_pageseg_mode: Tesseract.PSM.AUTO,
    debug_file: '/dev/null',
  });
  return worker;
}

export function tesseractEngine(): Engine {
  const workers: Promise<Tesseract.Worker>[] = [];
  const idle: Promise<Tesseract.Worker>[] = [];
  const layouts = new Map<number, PageLayout>();
  let usualTurns: QuarterTurns = 0;
  let turnedInVain = 0;

  function takeWorker(): Promise<Tesseract.Worker> {
    const worker = idle.pop() ?? startWorker();
    if (!workers.includes(worker)) workers.push(worker);
    return worker;
  }

  async function readUpright(
    worker: Tesseract.Worker,
    picture: Canvas,
  ): Promise<PageLayout | null> {
    const others = turnedInVain < MAX_PAGES_TURNED_IN_VAIN ? TURNS : [];
    for (const turns of new Set([usualTurns, ...others])) {
      const image = greyPicture(picture, turns);
      const { data } = await worker.recognize(
        image,
        { rotateAuto: true },
        { blocks: true, text: false },
      );
      const { width, height } = picture;
      const layout =
        turns % 2 ? recognisedLayout(data, height, width) : recognisedLayout(data, width, height);
      if (!layout) continue;
      usualTurns = turns;
      return layout;
    }
    turnedInVain += 1;
    return null;
  }

  return {
    lanes: Math.min(MAX_WORKERS, availableParallelism()),
    async read(page, picture, deadline) {
      const worker = takeWorker();
      // A very noisy picture can hold the engine for minutes.
      const late = new Promise<null>((resolve) => {
        deadline.addEventListener('abort', () => resolve(null), { once: true });
      });
      const reading = worker.then((ready) => readUpright(ready, picture));
      const layout = await Promise.race([reading, late]).finally(() => idle.push(worker));
      if (layout) layouts.set(page, layout);
      return layout?.lines.reduce((sum, line) => sum + line.text.length, 0) ?? 0;
    },
    results() {
      const pages = [...layouts].sort(([a], [b]) => a - b);
      const blocks = layoutBlocks(pages.map(([, layout]) => layout));
      return new Map(pages.map(([page], index) => [page, blocks[index] ?? []]));
    },
    async close() {
      await Promise.allSettled(workers.map(async (worker) => (await worker).terminate()));
    },
  };
}
