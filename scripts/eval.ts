// Measures reading and question writing on a folder of course files. docs/questions.md has the method.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { modelSettings } from '../functions/src/platform/model-settings';
import { printAuditSample } from './eval/audit-sample';
import { readFolder } from './eval/folder';
import { glossaryRows } from './eval/glossary-rows';
import { paperRows } from './eval/paper-rows';
import { readingRows } from './eval/reading-rows';
import { printRow } from './eval/row';
import { speedRows } from './eval/speed-rows';
import { writingRows } from './eval/writing-rows';
import { CommandError } from './support/command-error';

const USAGE = 'Usage: npm run eval -- FOLDER [--seed TEXT] [--audit COUNT]';

function readArguments(): { folder: string; seed: string; auditCount: number | null } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { seed: { type: 'string', default: 'eval' }, audit: { type: 'string' } },
    });
    const [name, ...others] = positionals;
    if (!name || others.length > 0) throw new Error('Name one folder.');
    // npm runs a script in the project's root, wherever the command was typed.
    const folder = resolve(process.env.INIT_CWD ?? '.', name);
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`${folder} is not a folder.`);
    if (values.audit !== undefined && !/^[1-9]\d*$/.test(values.audit))
      throw new Error('--audit takes a number of questions.');
    return { folder, seed: values.seed, auditCount: values.audit ? Number(values.audit) : null };
  } catch (error) {
    throw new CommandError(`${(error as Error).message}\n${USAGE}`);
  }
}

const { folder, seed, auditCount } = readArguments();
const model = modelSettings();
console.log(
  model ? `Writer: ${model.model}. This asks it for over 1,000 questions.` : 'Writer: built-in',
);
const run = { files: await readFolder(folder, model), folder, model, seed };

if (auditCount) await printAuditSample(run, auditCount);
else {
  for (const measure of [readingRows, writingRows, paperRows, glossaryRows, speedRows]) {
    for (const row of await measure(run)) {
      printRow(row);
      if (row.isMet === false) process.exitCode = 1;
    }
  }
}
