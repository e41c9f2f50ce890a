/** A failure whose message is already in the operator's language. */
export class ExplainedError extends Error {
  override readonly name = 'ExplainedError';
}
