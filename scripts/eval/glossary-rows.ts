import { existsSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { z } from 'zod';
import { filesIn, type Run } from './folder';
import { noteCoverage } from './note-coverage';
import { shareOf, unmeasured, type Row } from './row';

const reference = z.object({ glossary: z.array(z.object({ term: z.string() })) });

/** How much of its author's own glossary, kept in reference/NAME.json, a file's concepts note covers. */
export async function glossaryRows(run: Run): Promise<Row[]> {
  const [measure, target] = ['Glossary terms with an entry in the concepts note', 'at least 70%'];
  const details: string[] = [];
  const total = { covered: 0, inText: 0 };
  let isMet = true;
  for (const { path, document } of filesIn(run, 'chapter', 'book', 'other')) {
    const referencePath = join(run.folder, 'reference', `${parse(path).name}.json`);
    const glossary =
      existsSync(referencePath) &&
      reference.safeParse(JSON.parse(readFileSync(referencePath, 'utf8'))).data?.glossary;
    if (!glossary) continue;
    const { covered, inText, entries } = await noteCoverage(
      document,
      glossary.map(({ term }) => term),
      run.model,
    );
    details.push(`${path}: ${shareOf(covered, inText)}, in a note of ${entries} entries`);
    total.covered += covered;
    total.inText += inText;
    isMet &&= covered >= inText * 0.7;
  }
  if (total.inText === 0) return [unmeasured(measure, target, 'no reference glossary')];
  return [{ measure, target, result: shareOf(total.covered, total.inText), isMet, details }];
}
