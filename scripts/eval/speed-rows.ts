import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { fromRoot, linkModules } from '../support/paths';
import { runNode } from '../support/run-node';
import { questionsFrom } from './exam';
import { filesIn, type ReadFile, type Run } from './folder';
import { unmeasured, type Row } from './row';
import type { TaskName, Timing } from './timed-task';

const ROUNDS = 3;
const READING = [
  'Reading the longest PDF, against a bare pdf.js text pass',
  'at most 1.5x, under 512 MB',
] as const;
const WRITING = ['Writing 100 questions from it, against that same pass', 'at most 1x'] as const;
const BATCHING = [
  'Time that the model takes for 100 questions, against 25',
  'at most 1.5x',
] as const;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

/** Each task's quickest round. The tasks take turns, so a busy moment does not fall on one alone. */
async function timeTasks(file: ReadFile, folder: string): Promise<Record<TaskName, Timing>> {
  const scratch = mkdtempSync(join(tmpdir(), 'studyhall-eval-'));
  try {
    const outdir = join(scratch, 'functions');
    mkdirSync(outdir);
    linkModules(scratch);
    // Bundled as the deployed functions are: compiling TypeScript on the way is no part of the cost.
    await build({
      absWorkingDir: fromRoot(),
      entryPoints: ['scripts/eval/timed-task.ts'],
      outdir,
      outExtension: { '.js': '.mjs' },
      alias: { '@core': './core' },
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      packages: 'external',
    });
    writeFileSync(join(scratch, 'document.json'), JSON.stringify(file.document));
    const quickest: Partial<Record<TaskName, Timing>> = {};
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const task of ['bare', 'read', 'write'] as const) {
        const input = task === 'write' ? join(scratch, 'document.json') : join(folder, file.path);
        const { ok, output } = await runNode([join(outdir, 'timed-task.mjs'), task, input]);
        if (!ok) throw new Error(`The timed task "${task}" failed:\n${output}`);
        const timing = JSON.parse(/^\{"wallMs".*/m.exec(output)?.[0] ?? '') as Timing;
        if (timing.wallMs < (quickest[task]?.wallMs ?? Infinity)) quickest[task] = timing;
      }
    }
    return quickest as Record<TaskName, Timing>;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

async function bookRows(file: ReadFile | undefined, folder: string): Promise<Row[]> {
  if (!file) return [unmeasured(...READING, 'no PDF'), unmeasured(...WRITING, 'no PDF')];
  const { bare, read, write } = await timeTasks(file, folder);
  const row = (
    [measure, target]: readonly [string, string],
    timing: Timing,
    isMet: boolean,
  ): Row => ({
    measure,
    target,
    result: `${(timing.wallMs / bare.wallMs).toFixed(2)}x, ${Math.round(timing.peakMegabytes)} MB`,
    // On a short file, both sides are little more than start-up.
    isMet: file.role === 'book' ? isMet : null,
    details: [
      `${file.path}: ${seconds(timing.wallMs)} against ${seconds(bare.wallMs)}; processor time ${seconds(timing.cpuMs)} against ${seconds(bare.cpuMs)}`,
    ],
  });
  return [
    row(READING, read, read.wallMs <= 1.5 * bare.wallMs && read.peakMegabytes < 512),
    row(WRITING, write, write.wallMs <= bare.wallMs),
  ];
}

async function batchingRow(file: ReadFile | undefined, { model, seed }: Run): Promise<Row> {
  if (!file || !model) return unmeasured(...BATCHING, model ? 'no chapter or book' : 'no model');
  const time = async (questionCount: number): Promise<{ ms: number; written: number }> => {
    const start = performance.now();
    const questions = await questionsFrom(file.document, { questionCount, seed, model });
    return { ms: performance.now() - start, written: questions.length };
  };
  const [short, long] = [await time(25), await time(100)];
  const [measure, target] = BATCHING;
  return {
    measure,
    target,
    result: `${(long.ms / short.ms).toFixed(2)}x`,
    // A server that takes one call at a time cannot meet it.
    isMet: long.written === 100 && model.concurrency > 1 ? long.ms <= 1.5 * short.ms : null,
    details: [
      `${file.path}: ${long.written} in ${seconds(long.ms)}, ${short.written} in ${seconds(short.ms)}`,
    ],
  };
}

export async function speedRows(run: Run): Promise<Row[]> {
  const longestFirst = filesIn(run, 'book', 'chapter', 'other').sort(
    (a, b) => b.document.pages.length - a.document.pages.length,
  );
  return [
    ...(await bookRows(
      longestFirst.find(({ document }) => document.format === 'pdf'),
      run.folder,
    )),
    await batchingRow(
      longestFirst.find(({ role }) => role !== 'other'),
      run,
    ),
  ];
}
