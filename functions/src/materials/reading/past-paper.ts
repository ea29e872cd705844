import { pageText, type ReadDocument } from '@core/materials/document';

const MIN_QUESTIONS = 3;
/** A chapter may end on a few review questions, and is still a chapter. */
const MIN_SHARE_OF_TEXT = 0.4;
/** A chapter's numbered sections parse as very long questions, so only this much of each counts. */
const MAX_QUESTION_CHARACTERS = 600;

/** Whether a file is mostly questions, so that it was probably meant as Sample Questions. */
export async function looksLikePastPaper(document: ReadDocument): Promise<boolean> {
  if (document.format === 'xml' || document.format === 'zip') return true;
  const [{ parsePaper }, { headerDelimiter }] = await Promise.all([
    import('../../exchange/parse-paper'),
    import('../../exchange/banks/delimited'),
  ]);
  const [firstPage] = document.pages;
  const mayBeTable = document.format === 'text' || document.format === 'xlsx';
  if (mayBeTable && firstPage && headerDelimiter(pageText(firstPage))) return true;
  const { questions } = parsePaper(document);
  const asked = questions.map(
    ({ question, options, explanation }) =>
      [question, ...options].join('').slice(0, MAX_QUESTION_CHARACTERS) + explanation,
  );
  const total = (texts: string[]): number => texts.reduce((sum, text) => sum + text.length, 0);
  return (
    questions.length >= MIN_QUESTIONS &&
    total(asked) >= MIN_SHARE_OF_TEXT * total(document.pages.map(pageText))
  );
}
