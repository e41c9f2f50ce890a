/** The database is not one that this version can use. The message says how to mend that. */
export class SchemaError extends Error {
  override readonly name = 'SchemaError';
}
