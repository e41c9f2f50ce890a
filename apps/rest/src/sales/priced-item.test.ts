import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { AS_ROW } from '../items/item-rows.ts';
import { AS_ITEM } from './priced-item.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const heapBytes = () => {
  collectGarbage();
  return process.memoryUsage().heapUsed;
};

const pairOf = (id) => {
  const texts = {
    title: `明前龙井绿茶 250 克礼盒装 ${id}`,
    sellPoint: `当年新茶，产地直发，第 ${id} 批`,
    barcode: null,
  };
  const image = `https://images.example.com/4ef8861cf6854de9889f3db9b24dc371/${id}.jpg`;
  const item = { id, ...texts, price: 1990, num: 9, image, cid: 3, status: 1, created: 1.7e12, updated: 1.7e12 };
  return Buffer.from(JSON.stringify([item, [{ price: 990, startAt: 1.7e12, endAt: 4e12 }]]));
};

it.each([
  ['item', AS_ITEM, 'payloadAt'],
  ['row', AS_ROW, 'at'],
])('counts against the memory budget about what an %s in a sale holds', (_name, { decode, weight }, show) => {
  const before = heapBytes();
  const held = Array.from({ length: 5000 }, (_, id) => decode(pairOf(id), 'key'));
  for (const value of held) value[show](Date.now());
  const bytesEach = (heapBytes() - before) / held.length;
  const json = pairOf(0);
  expect(bytesEach).toBeLessThan(1.5 * weight(json) * json.length);
});
