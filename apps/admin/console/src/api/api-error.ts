/** A refusal by admin. The status is 0 if no answer came. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly data: unknown;

  constructor(status: number, message: string, data: unknown = null) {
    super(message);
    this.status = status;
    this.data = data;
  }

  get code(): string | undefined {
    return this.#details.code;
  }

  /** The field whose value is refused. */
  get field(): string | undefined {
    return this.#details.field;
  }

  /** The row as it is now, if the write named an outdated version. */
  get currentRow(): Record<string, unknown> | undefined {
    return this.status === 409 && 'version' in this.#details ? this.#details : undefined;
  }

  get #details(): { code?: string; field?: string } {
    return this.data ?? {};
  }
}

/** For `catch`, where a row that is gone is no fault. */
export function ignoreMissing(error: unknown): undefined {
  if (!(error instanceof ApiError && error.status === 404)) throw error;
}
