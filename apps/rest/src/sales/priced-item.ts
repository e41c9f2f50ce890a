import type { ReadOptions } from '@taotao/cache-client';
import { JsonUtils, priceAt, type Sale, type ShownPrice } from '@taotao/common';
import type { ItemWithSales } from '@taotao/database';
import { ENVELOPE, IN_ENVELOPE, PAYLOAD_WEIGHT, type Part } from '../reads/part.ts';
import { Payload } from '../reads/payload.ts';
import { type AtTime, haveSameFuture, scheduled } from '../reads/schedule.ts';

type StoredItem = ItemWithSales['item'];

const OPENS_ARRAY = '['.charCodeAt(0);

/** Most items have no sale, and are cached as their very answer, which is never parsed. Any other is this pair. */
export type ItemAndSales = [StoredItem, Sale[]];

export const isItemAndSales = (json: Buffer): boolean => json[0] === OPENS_ARRAY;

/** A pair is held parsed as well as rendered, and in a large sale most of the memory is pairs. */
export const PAIR_WEIGHT = 3.7;

/**
 * What is cached for a deleted item. "Not found" lasts only a minute, since anyone can make up ids. These are real rows, which
 * old links and carts keep asking for.
 */
export const DELETED = false;

const OPENS_DELETED = String(DELETED).charCodeAt(0);
const NULL = Buffer.from('null');

/** The JSON to show for what is not a pair. */
export const shownOf = (json: Buffer): Buffer => (json[0] === OPENS_DELETED ? NULL : json);

/** What `render` makes of a cached pair, at the price of each time. */
export function pricedBy<Shown extends { until: number }>(
  json: Buffer,
  render: (item: StoredItem, price: ShownPrice, until: number) => Shown,
): AtTime<Shown> {
  const [item, sales]: ItemAndSales = JSON.parse(json.toString());
  return scheduled(sales, (time, until) => render(item, priceAt(item.price, sales, time), until));
}

/** An item as the Java portal reads it: with the price of the moment, and no other field. */
export const AS_ITEM: ReadOptions<Part> = {
  decode(json, key) {
    if (!isItemAndSales(json)) return IN_ENVELOPE.decode(shownOf(json), key);
    const payloadAt = pricedBy(json, (item, { price }, until) => {
      return new Payload(ENVELOPE, Buffer.from(JsonUtils.objectToJson({ ...item, price })), key, until);
    });
    return { payloadAt };
  },
  weight: (json) => (isItemAndSales(json) ? PAIR_WEIGHT : PAYLOAD_WEIGHT),
  equals: (held, loaded) => haveSameFuture(held.payloadAt.bind(held), loaded.payloadAt.bind(loaded), 'etag'),
};
