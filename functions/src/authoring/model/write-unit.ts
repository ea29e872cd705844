import { z } from 'zod';
import { seededRandom } from '@core/random';
import { AppError } from '../../platform/errors';
import { askModel } from '../../platform/model/model-client';
import type { ModelSettings } from '../../platform/model/model-settings';
import { ExamChecker } from '../check';
import type { Brief } from '../exam-request';
import type { Unit, UnitContext, UnitResult } from '../units';
import { answerBlind } from './answer-blind';
import { replyShape } from './item-forms';
import { materialFor } from './material';
import { shownPassages } from './plan-calls';
import { languageName, writingInstructions, writingOrder } from './prompts';
import { readItem } from './read-item';

type Context = UnitContext & { model: ModelSettings };

const TOO_LARGE = ['MODEL_PROMPT_CUT', 'MODEL_CONTEXT_TOO_SMALL', 'MODEL_TRUNCATED'];
const FAILED_CHECKS =
  "Some of the model's questions did not pass the checks: each needs its evidence, one right answer, a fact of its own and no clue to the key.";

/** Each item is read by itself, so that a bad one does not cost the others. */
const replySchema = z.object({ items: z.array(z.unknown()) });

async function writeOnce(brief: Brief, unit: Unit, context: Context): Promise<UnitResult> {
  const { document, questionTypes: types } = brief;
  const { model, held, signal, background } = context;
  const material = materialFor(brief, context);
  const { kind } = material;
  const random = seededRandom(unit.seed);
  const passages = shownPassages(material, unit.passageIds);
  const { items } = await askModel(model, {
    name: 'exam_items',
    instructions: writingInstructions(kind, types),
    text: writingOrder(brief, { count: unit.questions, passages, held, random }),
    schema: replySchema,
    shownShape: replyShape(types, unit.questions),
    signal,
    background,
  });

  const reading = { document, ground: material.grounder(unit.passageIds), random };
  const checker = new ExamChecker(document, held);
  const candidates = items
    .map((item) => readItem(item, reading))
    .filter((read) => typeof read !== 'string')
    .filter(({ question }) => types.includes(question.type) && !checker.offerChecked(question));
  const verdicts = await answerBlind(
    candidates.map(({ question, excerpt }) => ({
      question,
      passage: excerpt?.text ?? question.source?.quote ?? '',
    })),
    { model, kind, types, signal, background },
  );
  // A subject's name says nothing sure about the language that its student wants.
  const isForeign = kind !== 'subject' && verdicts.some(({ inLanguage }) => !inLanguage);
  const hasPassed = verdicts.map(({ agrees, isWeak }) => agrees && !isWeak && !isForeign);
  const passed = candidates.filter((_, index) => hasPassed[index]);

  const dropped = items.length - passed.length;
  const ranOut = items.length < unit.questions;
  const fruitful = new Set(candidates.map(({ excerpt }) => excerpt?.id));
  const language = languageName(document?.language) ?? "the file's language";
  const reasons = [
    isForeign && `The model did not write its questions in ${language}.`,
    dropped > 0 && FAILED_CHECKS,
    ranOut && 'The model found no more distinct facts to ask about.',
  ];
  return {
    questions: passed.map(({ question }) => question),
    engine: 'openai',
    dropped,
    spent: ranOut ? unit.passageIds.filter((id) => !fruitful.has(id)) : [],
    reason: reasons.find((reason) => reason !== false) ?? null,
  };
}

function halves({ seed, questions, passageIds }: Unit): [Unit, Unit] {
  const middle = Math.ceil(passageIds.length / 2);
  const [front, back] = [passageIds.slice(0, middle), passageIds.slice(middle)];
  return [
    { seed: `${seed}a`, questions: Math.ceil(questions / 2), passageIds: front },
    { seed: `${seed}b`, questions: Math.floor(questions / 2), passageIds: back[0] ? back : front },
  ];
}

/** Writes one unit, and keeps the questions whose key a blind answer arrives at too. */
export async function writeWithModel(
  brief: Brief,
  unit: Unit,
  context: Context,
): Promise<UnitResult> {
  try {
    return await writeOnce(brief, unit, context);
  } catch (error) {
    const isTooLarge = error instanceof AppError && TOO_LARGE.includes(error.code);
    if (!isTooLarge || unit.questions === 1) throw error;
  }
  const [front, back] = halves(unit);
  const first = await writeWithModel(brief, front, context);
  try {
    const held = [...context.held, ...first.questions];
    const second = await writeWithModel(brief, back, { ...context, held });
    return {
      questions: [...first.questions, ...second.questions],
      engine: first.engine,
      dropped: first.dropped + second.dropped,
      spent: [...first.spent, ...second.spent],
      reason: first.reason ?? second.reason,
    };
  } catch (error) {
    if (!(error instanceof AppError) || first.questions.length === 0) throw error;
    return { ...first, reason: error.message };
  }
}
