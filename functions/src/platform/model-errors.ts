import { AppError } from './errors';

/**
 * Clients choose their wording by looking for "timeout", "content" or "API" in the message, so each
 * message holds exactly one of those words.
 */
const FAILURES = {
  MODEL_RATE_LIMITED: [
    503,
    "The model's API is over its rate limit or quota. Try again in a few minutes.",
  ],
  MODEL_UNAVAILABLE: [503, "The model's API is unavailable. Try again in a few minutes."],
  MODEL_REJECTED: [
    502,
    "The model's API rejected the request. Whoever runs this site should check its key and model name.",
  ],
  MODEL_TIMEOUT: [
    504,
    'Generation timeout: the model took too long. Ask for less, or use a smaller document.',
  ],
  MODEL_REFUSED: [422, 'The model declined to work on this content.'],
  MODEL_TRUNCATED: [502, "The reply from the model's API was cut off. Try again, or ask for less."],
  MODEL_MALFORMED: [502, "The reply from the model's API could not be read. Try again."],
} as const;

export function modelError(code: keyof typeof FAILURES): AppError {
  const [status, message] = FAILURES[code];
  return new AppError(status, code, message);
}

/** The provider's own message is never passed on: it can quote part of the key. */
export function modelErrorForStatus(status: number | undefined): AppError {
  if (status === 429) return modelError('MODEL_RATE_LIMITED');
  if (status === 408 || status === 504) return modelError('MODEL_TIMEOUT');
  if (status !== undefined && status < 500) return modelError('MODEL_REJECTED');
  return modelError('MODEL_UNAVAILABLE');
}
