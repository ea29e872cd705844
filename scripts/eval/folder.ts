import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { z } from 'zod';
import { pageText, type ReadDocument } from '@core/materials/document';
import { UPLOAD } from '@core/limits';
import { looksLikePastPaper } from '../../functions/src/materials/reading/past-paper';
import { AppError } from '../../functions/src/platform/errors';
import type { ModelSettings } from '../../functions/src/platform/model/model-settings';
import { readFile } from '../../functions/src/reading/read-file';
import { CommandError } from '../support/command-error';

const expectation = z.object({
  path: z.string(),
  kind: z.string().nullish(),
  phrases: z.array(z.string()).nullish(),
  expect: z.string().nullish(),
  question_count: z.number().nullish(),
  answer_key: z.string().nullish(),
  answers: z.array(z.string()).nullish(),
});

export interface File {
  path: string;
  /** What the folder's manifest.json says of it. */
  expected: z.infer<typeof expectation> | undefined;
  document: ReadDocument | null;
  refusal: string | null;
  role: 'chapter' | 'book' | 'paper' | 'other';
}

export type ReadFile = File & { document: ReadDocument };

export interface Run {
  folder: string;
  files: File[];
  model: ModelSettings | null;
  seed: string;
}

const BOOK_PAGES = 100;
const CHAPTER_CHARS = 40_000;

function readManifest(folder: string): z.infer<typeof expectation>[] {
  const path = join(folder, 'manifest.json');
  if (!existsSync(path)) return [];
  try {
    return z.object({ files: z.array(expectation) }).parse(JSON.parse(readFileSync(path, 'utf8')))
      .files;
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new CommandError(`${path} cannot be used:\n${problem}`);
  }
}

async function roleOf(document: ReadDocument, expected: File['expected']): Promise<File['role']> {
  const isPaper = expected ? Boolean(expected.question_count) : await looksLikePastPaper(document);
  if (isPaper) return 'paper';
  if (document.unit === 'page' && document.pages.length >= BOOK_PAGES) return 'book';
  const isLong =
    document.pages.map(pageText).join().length >= CHAPTER_CHARS && document.unit !== 'slide';
  return (expected?.kind ? expected.kind === 'textbook chapter' : isLong) ? 'chapter' : 'other';
}

/** Reads every file of a kind that can be uploaded, in the folder and below it. */
export async function readFolder(folder: string, model: ModelSettings | null): Promise<File[]> {
  const manifest = readManifest(folder);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(
      (path) =>
        UPLOAD.extensions.includes(extname(path).slice(1).toLowerCase()) &&
        statSync(join(folder, path)).isFile(),
    )
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
  if (paths.length === 0) throw new CommandError(`${folder} holds no course files.`);
  console.log(`Reading ${paths.length} files`);

  const files: File[] = [];
  for (const path of paths) {
    const expected = manifest.find((entry) => entry.path === path);
    try {
      const document = await readFile(readFileSync(join(folder, path)), { model });
      files.push({
        path,
        expected,
        document,
        refusal: null,
        role: await roleOf(document, expected),
      });
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      files.push({ path, expected, document: null, refusal: error.message, role: 'other' });
    }
  }
  return files;
}

export function filesIn({ files }: Run, ...roles: File['role'][]): ReadFile[] {
  return files.filter(
    (file): file is ReadFile => file.document !== null && roles.includes(file.role),
  );
}
