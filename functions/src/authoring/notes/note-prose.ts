import type { ReadDocument } from '@core/document';
import { readProse, type Prose } from '../built-in/prose';
import type { Sentence } from '../built-in/sentences';
import { contentStems } from '../words';

const ENDS_SENTENCE = /[.!?:。][”"’)]*$/;
const POINTS_BACK =
  /^(?:this|these|that|those|it|its|they|their|he|she|his|her|such|another|the (?:other|latter|former|result))\b|\bcall(?:s|ed)? (?:this|these|it|them)\b(?! [\w ]+ (?:between|of|in which) )/i;

function isCutByPage(first: Sentence, second: Sentence): boolean {
  return (
    second.passage.page === first.passage.page + 1 &&
    first.block.kind === 'paragraph' &&
    second.block.kind === 'paragraph' &&
    !ENDS_SENTENCE.test(first.text) &&
    (/^[\p{Ll}(]/u.test(second.quote) ||
      (first.block.text.length > 150 && second.quote.endsWith('.')))
  );
}

/** A question needs its whole quote on one page. A note can use a sentence that runs over. */
export function noteProse(document: ReadDocument): Prose {
  const prose = readProse(document);
  const sentences: Sentence[] = [];
  for (const sentence of prose.sentences) {
    const before = sentences.at(-1);
    if (!before || document.unit !== 'page' || !isCutByPage(before, sentence)) {
      sentences.push({ ...sentence, index: sentences.length });
      continue;
    }
    const text = `${before.text} ${sentence.text}`;
    const bold = [...before.bold, ...sentence.bold];
    const isStatement = text.endsWith('.');
    sentences[before.index] = { ...before, text, bold, isStatement, stems: contentStems(text) };
  }
  return { ...prose, sentences };
}

/** A sentence that points back at the one before it brings that one along. */
export function withContext(sentence: Sentence, prose: Prose): string {
  if (!POINTS_BACK.test(sentence.text)) return sentence.text;
  const before = prose.sentences.find(({ index }) => index === sentence.index - 1);
  const canLean = before?.isStatement && before.block.kind === sentence.block.kind;
  return canLean ? `${before.text} ${sentence.text}` : sentence.text;
}
