import { isDeepStrictEqual } from 'node:util';
import { isVisibleAt, JsonUtils, type TimeWindow } from '@taotao/common';
import type { SlotEntry } from '@taotao/database';
import { ENVELOPE, type Part } from '../reads/part.ts';
import { Payload } from '../reads/payload.ts';
import { type AtTime, scheduled } from '../reads/schedule.ts';

export interface Entry extends TimeWindow {
  json: string;
  itemId: number | null;
}

/** A content list with its time windows. */
export class Slot implements Part {
  readonly key: string;
  readonly entries: readonly Entry[];
  readonly visibleAt: AtTime<{ entries: readonly Entry[] }>;
  readonly payloadAt: AtTime<Payload>;

  constructor(json: Buffer, key: string) {
    const rows: SlotEntry[] = JSON.parse(json.toString()) ?? [];
    const all = rows.map(({ content, ...rest }) => ({ json: JsonUtils.objectToJson(content), ...rest }));
    this.key = key;
    this.entries = all;
    this.visibleAt = scheduled(all, (time, until) => ({ entries: all.filter((one) => isVisibleAt(one, time)), until }));
    this.payloadAt = scheduled(all, (time, until) => {
      const visible = this.visibleAt(time).entries.map((entry) => entry.json);
      return new Payload(ENVELOPE, Buffer.from(`[${visible.join()}]`), key, until);
    });
  }

  /** A later load lacks the entries that have ended since, which is no difference to a shopper. */
  hasSameFutureAs(other: Slot): boolean {
    const now = Date.now();
    const futureOf = (slot: Slot): unknown => slot.entries.filter(({ endAt }) => endAt === null || endAt > now);
    return isDeepStrictEqual(futureOf(this), futureOf(other));
  }
}
