import type { FastifySchemaCompiler } from 'fastify';
import Type, { type TSchema } from 'typebox';
import { Compile } from 'typebox/compile';
import type { TLocalizedValidationError } from 'typebox/error';
import { HttpError } from './http-error.ts';

const DECIMAL = /^-?\d{1,16}$/;

function integerFields(schema: TSchema): string[] {
  if (!Type.IsObject(schema)) return [];
  return Object.keys(schema.properties).filter((name) => Type.IsInteger(schema.properties[name]));
}

function describe(errors: TLocalizedValidationError[], httpPart: string): string {
  const fieldOf = (error: TLocalizedValidationError, child?: PropertyKey): string =>
    [...error.instancePath.split('/').slice(1), ...(child === undefined ? [] : [String(child)])].join('.') || httpPart;
  for (const error of errors) {
    if (error.keyword === 'required') return `${fieldOf(error, error.params.requiredProperties[0])} is required`;
    if (error.keyword === 'additionalProperties') {
      return `${fieldOf(error, error.params.additionalProperties[0])} is not a known field`;
    }
  }
  const [first] = errors;
  if (!first) return `${httpPart} is not valid`;
  if (first.keyword === 'enum') return `${fieldOf(first)} must be one of ${first.params.allowedValues.join(', ')}`;
  return `${fieldOf(first)} ${first.message}`;
}

/**
 * Bodies are checked as they come: nothing is coerced, dropped or filled in. In a path or query, plain decimals become
 * integers; the stock converters would also take `0x59` and `1e2`. An empty integer, as in `?cid=&page=`, is absent.
 */
export const validatorCompiler: FastifySchemaCompiler<TSchema> = ({ schema, httpPart = 'body' }) => {
  const validator = Compile(schema);
  const integers = httpPart === 'body' ? [] : integerFields(schema);
  return (value: Record<string, unknown>) => {
    for (const name of integers) {
      const text = value[name];
      if (text === '') delete value[name];
      else if (typeof text === 'string' && DECIMAL.test(text)) value[name] = Number(text);
    }
    return validator.Check(value) || { error: new HttpError(400, describe(validator.Errors(value), httpPart)) };
  };
};
