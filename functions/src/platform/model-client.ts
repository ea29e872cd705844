import { SECOND_MS } from '@core/limits';
import OpenAI from 'openai';
import { z, type ZodType } from 'zod';
import { modelError, modelErrorForStatus } from './model-errors';
import type { ModelSettings } from './model-settings';

const DEFAULT_TIMEOUT_MS = 150 * SECOND_MS;
const RETRIES = 2;

interface ModelQuestion<T> {
  /** Names the reply's shape: letters, digits, "_" and "-". */
  name: string;
  instructions: string;
  /** Users' material belongs here, never in `instructions`. */
  text: string;
  images?: { mimeType: string; base64: string }[];
  /** Strict output needs an object at the root and no optional field: use `nullable()`. */
  schema: ZodType<T>;
  /** Gives up earlier than the call's own time limit, for work that has a deadline. */
  signal?: AbortSignal;
}

function requestBody<T>(
  model: string,
  { name, instructions, text, images = [], schema }: ModelQuestion<T>,
): OpenAI.ChatCompletionCreateParamsNonStreaming {
  const { $schema, ...shape } = z.toJSONSchema(schema);
  const pictures = images.map(({ mimeType, base64 }) => ({
    type: 'image_url' as const,
    image_url: { url: `data:${mimeType};base64,${base64}` },
  }));
  // Some compatible servers enforce the schema without ever showing it to the model.
  const system = `${instructions}\n\nReply with one JSON object that fits this JSON Schema:\n${JSON.stringify(shape)}`;
  return {
    model,
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: pictures.length > 0 ? [{ type: 'text', text }, ...pictures] : text },
    ],
    response_format: { type: 'json_schema', json_schema: { name, strict: true, schema: shape } },
  };
}

const completionSchema = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
    }),
  ),
});

function parseJson(text: string): unknown {
  // Local models may fence their JSON even when a schema is set.
  const bare = text.trim().replace(/^```(?:json)?|```$/g, '');
  try {
    return JSON.parse(bare);
  } catch {
    throw modelError('MODEL_MALFORMED');
  }
}

function readReply<T>(completion: unknown, schema: ZodType<T>): T {
  const choice = completionSchema.safeParse(completion).data?.choices[0];
  if (!choice) throw modelError('MODEL_MALFORMED');
  if (choice.message.refusal || choice.finish_reason === 'content_filter') {
    throw modelError('MODEL_REFUSED');
  }
  if (choice.finish_reason === 'length') throw modelError('MODEL_TRUNCATED');
  const reply = schema.safeParse(parseJson(choice.message.content ?? ''));
  if (!reply.success) throw modelError('MODEL_MALFORMED');
  return reply.data;
}

/** One structured call. Every way in which it can fail is an AppError with a `MODEL_` code. */
export async function askModel<T>(
  settings: ModelSettings & { timeoutMs?: number },
  question: ModelQuestion<T>,
): Promise<T> {
  const timeout = settings.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const client = new OpenAI({
    // The SDK insists on a key, even for a local server that ignores it.
    apiKey: settings.apiKey ?? 'none',
    baseURL: settings.baseUrl,
    maxRetries: RETRIES,
    timeout,
  });
  // The SDK's own limit is for each attempt, and stops counting once the headers have arrived.
  const limit = AbortSignal.timeout(timeout);
  const signal = question.signal ? AbortSignal.any([limit, question.signal]) : limit;
  const body = requestBody(settings.model, question);
  const completion = await client.chat.completions
    .create(body, { signal })
    .catch((error: unknown) => {
      if (signal.aborted || error instanceof OpenAI.APIConnectionTimeoutError) {
        throw modelError('MODEL_TIMEOUT');
      }
      if (error instanceof SyntaxError) throw modelError('MODEL_MALFORMED');
      throw modelErrorForStatus(error instanceof OpenAI.APIError ? error.status : undefined);
    });
  return readReply(completion, question.schema);
}
