import { LONG_TASK_SECONDS, SECOND_MS } from '@core/limits';
import { seededRandom, shuffled } from '@core/random';
import { AppError } from '../../platform/errors';
import { ExamChecker } from '../check';
import type { ExamRequest, Writer } from '../exam-request';
import { materialFor, type Assignment } from './material';
import { languageName } from './prompts';
import { selectQuestions } from './select-questions';
import { writeBatch } from './write-batch';

const BATCH_SIZE = 25;
/** The first round, and top-ups for what it dropped. */
const ROUNDS = 4;
/** Asking for spares at the start usually saves the wait for a top-up. */
const SPARE_SHARE = 0.2;
const MIN_SPARES = 2;
/** Leaves the function time to store what has been written. */
const MODEL_DEADLINE_MS = (LONG_TASK_SECONDS - 60) * SECOND_MS;

/** Neighbouring passages go together, in batches of even size. */
function intoBatches(assignments: Assignment[], maxSize: number): Assignment[][] {
  const total = assignments.reduce((sum, { questions }) => sum + questions, 0);
  const size = Math.ceil(total / Math.ceil(total / maxSize));
  const batches: Assignment[][] = [];
  let room = 0;
  for (const assignment of assignments) {
    // Two calls on one passage would ask the same things, so a passage is never split.
    const questions = Math.min(assignment.questions, maxSize);
    if (questions > room) {
      batches.push([]);
      room = size;
    }
    batches.at(-1)?.push({ ...assignment, questions });
    room -= questions;
  }
  return batches;
}

interface Losses {
  dropped: number;
  inOtherLanguage: number;
  failure: AppError | null;
}

function whyFewer({ dropped, inOtherLanguage, failure }: Losses, request: ExamRequest): string {
  if (failure) return failure.message;
  if (inOtherLanguage > dropped / 2) {
    const language = languageName(request.document?.language) ?? "the file's language";
    return `The model did not write its questions in ${language}.`;
  }
  const ranOut = request.document
    ? 'The file has no more distinct facts that the model could ask about.'
    : 'The model had no more distinct questions on this subject.';
  if (dropped === 0) return ranOut;
  return `${dropped} of the model's questions did not pass the checks: each needs its evidence, one right answer, a fact of its own and no clue to the key.`;
}

export const writeWithModel: Writer = async (request) => {
  const { model, questionCount, askedFacts } = request;
  if (!model) throw new Error('writeWithModel needs model settings');
  const material = materialFor(request);
  const checker = new ExamChecker(request.document);
  const random = seededRandom(request.seed);
  const signal = AbortSignal.timeout(MODEL_DEADLINE_MS);
  const losses: Losses = { dropped: 0, inOtherLanguage: 0, failure: null };
  let selection = selectQuestions([], questionCount, askedFacts);
  let batchSize = BATCH_SIZE;

  const run = async (assignments: Assignment[], label: string): Promise<AppError | null> => {
    const { correction } = selection;
    const batch = { request, model, material, assignments, correction, signal };
    try {
      const result = await writeBatch({ ...batch, random: seededRandom(label) });
      const repeats = result.questions.filter((question) => checker.offer(question) !== null);
      losses.dropped += result.dropped + repeats.length;
      losses.inOtherLanguage += result.inOtherLanguage;
      selection = selectQuestions(checker.accepted, questionCount, askedFacts);
      request.onProgress(selection.questions.length);
      return null;
    } catch (error) {
      if (error instanceof AppError) return error;
      throw error;
    }
  };

  for (let round = 0; round < ROUNDS && !signal.aborted; round += 1) {
    const missing = questionCount - selection.questions.length;
    if (missing === 0) break;
    const spares = Math.max(MIN_SPARES, Math.ceil(missing * SPARE_SHARE * (round + 1)));
    const before = checker.accepted.length;
    const assignments = material.assign(missing + spares, checker.accepted, random);
    const failures = await Promise.all(
      intoBatches(assignments, batchSize).map((batch, index) =>
        run(batch, `${request.seed}/${round}/${index}`),
      ),
    );
    losses.failure = failures.find(Boolean) ?? null;
    const code = losses.failure?.code;
    if (code === 'MODEL_TRUNCATED') batchSize = Math.ceil(batchSize / 2);
    // The SDK has already retried a failure of the service. A bad reply gets one more round.
    const mayPass = !code || code === 'MODEL_TRUNCATED' || code === 'MODEL_MALFORMED';
    const isFruitless = assignments.length > 0 && checker.accepted.length === before;
    if (isFruitless && (round > 0 || !mayPass)) break;
  }

  const { questions } = selection;
  losses.dropped += checker.accepted.length - questions.length;
  const reason = whyFewer(losses, request);
  if (questions.length === 0) {
    throw (
      losses.failure ??
      new AppError(422, 'NO_USABLE_QUESTIONS', `No questions were written. ${reason}`)
    );
  }
  const shortfall = `${questions.length} of the ${questionCount} questions were written. ${reason}`;
  return {
    questions: shuffled(questions, random),
    engine: 'openai',
    notice: questions.length < questionCount ? shortfall : null,
  };
};
