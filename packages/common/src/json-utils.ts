import Type, { type Static, type TSchema } from 'typebox';
import Value from 'typebox/value';

/** The text was not JSON, or not of the expected shape. */
export class JsonError extends Error {
  override readonly name = 'JsonError';
}

function objectToJson(value: unknown): string {
  const json: string | undefined = JSON.stringify(value);
  if (json === undefined) throw new JsonError(`${typeof value} has no JSON form`);
  return json;
}

function jsonToPojo<Schema extends TSchema>(json: string, schema: Schema): Static<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (cause) {
    throw new JsonError('not valid JSON', { cause });
  }
  if (Value.Check(schema, value)) return value;
  const [error] = Value.Errors(schema, value);
  throw new JsonError(`${error?.instancePath || 'the value'} ${error?.message}`);
}

function jsonToList<Schema extends TSchema>(json: string, schema: Schema): Static<Schema>[] {
  return jsonToPojo(json, Type.Array(schema)) as Static<Schema>[];
}

export const JsonUtils = { objectToJson, jsonToPojo, jsonToList };
