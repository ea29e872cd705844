import type { Attempt } from '@core/attempt';

/** Says who wrote an exam's questions, and so what to expect of them. */
export function writerNote({
  engine,
  generationMethod,
}: Pick<Attempt, 'engine' | 'generationMethod'>): string {
  if (engine === 'openai') return 'Written by an AI model';
  return generationMethod === 'sample-questions'
    ? "The sample paper's own questions, read by the built-in writer"
    : 'Recall questions, written from your file by the built-in writer';
}
