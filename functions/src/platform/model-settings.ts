import { SECOND_MS } from '@core/limits';

const DEFAULT_MODEL = 'gpt-5-mini';

export interface ModelSettings {
  /** Unset for a local server that needs none. */
  apiKey: string | undefined;
  baseUrl: string | undefined;
  model: string;
  /** For one call. A slow local model needs more than the default. */
  timeoutMs?: number;
}

/** Null when no model is configured: the built-in writer and OCR engine do the work then. */
export function modelSettings(env: NodeJS.ProcessEnv = process.env): ModelSettings | null {
  const apiKey = env.OPENAI_API_KEY?.trim() || undefined;
  const baseUrl = env.OPENAI_BASE_URL?.trim() || undefined;
  if (!apiKey && !baseUrl) return null;
  const timeoutSeconds = Number(env.OPENAI_TIMEOUT_SECONDS);
  return {
    apiKey,
    baseUrl,
    model: env.OPENAI_MODEL?.trim() || DEFAULT_MODEL,
    ...(timeoutSeconds > 0 && { timeoutMs: timeoutSeconds * SECOND_MS }),
  };
}
