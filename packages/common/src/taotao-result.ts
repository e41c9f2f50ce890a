import Type, { type Static, type TObject, type TSchema } from 'typebox';
import { JsonUtils } from './json-utils.ts';

/** The envelope of every JSON answer. On an error, `status` is the HTTP status and `msg` names the cause. */
export interface TaotaoResult<Data> {
  status: number;
  msg: string;
  data: Data;
}

function build(status: number, msg: string): TaotaoResult<null>;
function build<Data>(status: number, msg: string, data: Data): TaotaoResult<Data>;
function build(status: number, msg: string, data: unknown = null): TaotaoResult<unknown> {
  return { status, msg, data };
}

function ok(): TaotaoResult<null>;
function ok<Data>(data: Data): TaotaoResult<Data>;
function ok(data: unknown = null): TaotaoResult<unknown> {
  return build(200, 'OK', data);
}

function schema<Data extends TSchema>(data: Data): TObject<{ status: Type.TInteger; msg: Type.TString; data: Data }> {
  return Type.Object({ status: Type.Integer(), msg: Type.String(), data });
}

/** Parses a reply whose `data` must match the schema. Throws a `JsonError` otherwise. */
function parse<Data extends TSchema>(json: string, data: Data): TaotaoResult<Static<Data>> {
  return JsonUtils.jsonToPojo(json, schema(data)) as unknown as TaotaoResult<Static<Data>>;
}

export const TaotaoResult = { ok, build, schema, parse };
