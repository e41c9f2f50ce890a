import type { Read, ReadOptions } from '@taotao/cache-client';
import { JsonUtils, TaotaoResult } from '@taotao/common';
import type { Soon } from './compose.ts';
import { type Frame, Payload } from './payload.ts';

/** What memory holds for a key: something that has ready bytes for any moment, in epoch milliseconds. */
export interface Part {
  payloadAt(time: number): Payload;
}

export type PartRead<Value extends Part = Part> = Soon<Read<Value>>;

export const JSON_TYPE = 'application/json; charset=utf-8';

const [before = '', after = ''] = JsonUtils.objectToJson(TaotaoResult.ok()).split('null');
export const ENVELOPE: Frame = { before, after, type: JSON_TYPE };

export const PAYLOAD_WEIGHT = 1.6;

/** The cached JSON becomes the envelope's `data` without being parsed. */
export const IN_ENVELOPE: ReadOptions<Part> = {
  decode: (json, key) => new Payload(ENVELOPE, json, key),
  weight: PAYLOAD_WEIGHT,
};
