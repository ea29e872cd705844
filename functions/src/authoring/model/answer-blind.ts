import { z } from 'zod';
import { QUESTION } from '@core/limits';
import { gradeAnswer } from '@core/questions/answers';
import { optionLetter } from '@core/questions/options';
import { fromPlain } from '@core/questions/plain';
import { rulesOf, type QuestionType } from '@core/questions/question-types';
import { askModel } from '../../platform/model/model-client';
import type { CallOptions } from '../../platform/model/model-connection';
import { estimateTokens, textBudgetTokens } from '../../platform/model/model-context';
import type { ModelSettings } from '../../platform/model/model-settings';
import type { WrittenQuestion } from '../exam-request';
import { ITEM_FORMS } from './item-forms';
import { markWithModel } from './mark-with-model';
import type { Material } from './material';
import { pack } from './pack';
import { checkingInstructions } from './prompts';

export interface BlindItem {
  question: WrittenQuestion;
  /** The text that should settle it. */
  passage: string;
}

export interface BlindVerdict {
  /** Whether the second answer is the key, and nothing else. */
  agrees: boolean;
  /** Whether the question is in the language of its passage. */
  inLanguage: boolean;
  /** Whether it is among the few that the second call found trivial, or could guess. */
  isWeak: boolean;
}

interface Check extends CallOptions {
  model: ModelSettings;
  kind: Material['kind'];
  /** Every type that the job may bring, so that the instructions stay the same from call to call. */
  types: QuestionType[];
}

const MAX_QUESTIONS_PER_CALL = 25;
/** Two good written answers seldom make all the same points. */
const MIN_WRITTEN_MARK = 0.5;
/** No more are called weak than were written as spares, so a fussy model cannot shorten an exam. */
const QUESTIONS_PER_WEAK_ONE = 6;

const answerSchema = z.array(z.union([z.string(), z.number()]).transform(String)).catch([]);
const replySchema = z.object({
  answers: z.record(z.string(), answerSchema),
  weak: z.array(z.string()).catch([]),
  inLanguage: z.boolean(),
});

const idOf = (index: number): string => `q${index + 1}`;

/** A field for each question, so that a server that enforces the shape lets none be skipped. */
function replyShape(count: number): z.ZodType {
  const answer = z.array(z.string()).max(QUESTION.maxOptions);
  const answers = Array.from({ length: count }, (_, index) => [idOf(index), answer] as const);
  return z.object({
    working: z.string(),
    answers: z.object(Object.fromEntries(answers)),
    weak: z.array(z.string()).max(count),
    inLanguage: z.boolean(),
  });
}

/** It names each field that is shown: no key, quote or explanation may reach the second answer. */
function shown({ type, question, prompts, options, unit }: WrittenQuestion): object {
  const lettered = options.map((text, index) => [optionLetter(index), text]);
  return {
    type,
    question,
    prompts,
    options: options.length > 0 ? Object.fromEntries(lettered) : undefined,
    unit: unit || undefined,
  };
}

async function agrees(written: WrittenQuestion, given: string[], check: Check): Promise<boolean> {
  const question = fromPlain(written);
  if (!question || given.length === 0) return false;
  const plain = ITEM_FORMS[written.type]?.readBlind(given, written.options);
  const answer = rulesOf(written.type).answerFromPlain(question.content, plain);
  const mark = gradeAnswer(question, answer);
  if (mark !== null) return mark === 1;
  const { fraction } = await markWithModel(check.model, question, String(plain), check);
  return fraction >= MIN_WRITTEN_MARK;
}

/** A second call answers the questions without their keys. The verdicts are in the items' order. */
export async function answerBlind(items: BlindItem[], check: Check): Promise<BlindVerdict[]> {
  const { model, kind, types, signal, background } = check;
  const instructions = checkingInstructions(kind, types);
  const budget = textBudgetTokens(model, instructions);
  const batches = pack(items, ({ question, passage }) => [
    1 / MAX_QUESTIONS_PER_CALL,
    estimateTokens(JSON.stringify([shown(question), passage])) / budget,
  ]);
  const verdicts = batches.map(async (batch) => {
    const { answers, weak, inLanguage } = await askModel(model, {
      name: 'blind_answers',
      instructions,
      text: JSON.stringify({
        passages: [...new Set(batch.map(({ passage }) => passage))],
        questions: Object.fromEntries(batch.map(({ question }, at) => [idOf(at), shown(question)])),
      }),
      schema: replySchema,
      shownShape: replyShape(batch.length),
      signal,
      background,
    });
    const weakest = weak.slice(0, Math.floor(batch.length / QUESTIONS_PER_WEAK_ONE));
    return Promise.all(
      batch.map(async ({ question }, index) => ({
        agrees: await agrees(question, answers[idOf(index)] ?? [], check),
        inLanguage,
        isWeak: weakest.includes(idOf(index)),
      })),
    );
  });
  return (await Promise.all(verdicts)).flat();
}
