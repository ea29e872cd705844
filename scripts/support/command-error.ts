/** A failure that the user can put right. run.mjs prints its message with no stack trace. */
export class CommandError extends Error {
  override name = 'CommandError';
}
