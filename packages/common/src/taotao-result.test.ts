import Type from 'typebox';
import { describe, expect, it } from 'vitest';
import { JsonError, JsonUtils, TaotaoResult } from './index.ts';

const Point = Type.Object({ x: Type.Integer() });

describe('TaotaoResult', () => {
  it('writes the envelope in order, with nulls', () => {
    expect(JsonUtils.objectToJson(TaotaoResult.ok())).toBe('{"status":200,"msg":"OK","data":null}');
    expect(TaotaoResult.build(409, 'outdated', { x: 1 })).toEqual({ status: 409, msg: 'outdated', data: { x: 1 } });
  });

  it('parses a reply against a schema', () => {
    expect(TaotaoResult.parse('{"status":200,"msg":"OK","data":{"x":1}}', Point).data).toEqual({ x: 1 });
    expect(() => TaotaoResult.parse('{"status":200,"msg":"OK","data":{"x":"1"}}', Point)).toThrow('/data/x');
  });
});

describe('JsonUtils', () => {
  it('reads lists', () => {
    expect(JsonUtils.jsonToList('[{"x":1},{"x":2}]', Point)).toEqual([{ x: 1 }, { x: 2 }]);
  });

  it.each(['', '{', 'null', '{"x":1}', '[{"x":1.5}]'])('refuses %j as a list', (json) => {
    expect(() => JsonUtils.jsonToList(json, Point)).toThrow(JsonError);
  });

  it('refuses a value without a JSON form', () => {
    expect(() => JsonUtils.objectToJson(undefined)).toThrow(JsonError);
  });
});
