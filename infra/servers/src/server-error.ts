/** A server could not be found, installed or started. The message says what to do, and needs no stack. */
export class ServerError extends Error {
  override readonly name = 'ServerError';
}
