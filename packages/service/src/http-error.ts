/** An error whose message is meant for the caller. It becomes the envelope's `status`, `msg` and `data`. */
export class HttpError extends Error {
  override readonly name = 'HttpError';
  readonly status: number;
  readonly data: unknown;
  readonly headers: Record<string, string>;

  constructor(
    status: number,
    message: string,
    options: { data?: unknown; headers?: Record<string, string>; cause?: unknown } = {},
  ) {
    super(message, { cause: options.cause });
    this.status = status;
    this.data = options.data ?? null;
    this.headers = options.headers ?? {};
  }
}

export function unavailable(message: string, cause?: unknown): HttpError {
  return new HttpError(503, message, { headers: { 'retry-after': '1' }, cause });
}
