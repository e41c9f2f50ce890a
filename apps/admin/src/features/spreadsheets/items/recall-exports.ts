import { FIELD_COLUMNS, type FieldColumn } from '@taotao/admin-api';
import type { Database } from '@taotao/database';
import type { Item } from '@taotao/model';
import { editOf, revisionBatches, selectRevisions } from '../../../engine/history/stored-revisions.ts';
import { items } from '../../items/item-entity.ts';
import { digestOf, type Snapshot } from './snapshot.ts';

/** What can be told of an export from the item's version then. */
export interface Recalled {
  /** What the export held, unless another writer came between. Empty if the history does not reach that version. */
  snapshot: Snapshot;
  /** Another writer changed these, or may have, and nothing tells whether before the export or after. */
  doubtful: Set<FieldColumn>;
}

/** An item's history, read from the latest revision back. Each revision raised its version by one. */
interface Trace {
  current: Item;
  /** Of the revisions since the export, how many are still to come. */
  toRewind: number;
  /** As the first edit since the export found them. */
  found: Snapshot;
  /** As the last edit before the export left them. */
  left: Snapshot;
  lastChangeId?: number;
}

/** For rows that have a version but no snapshot. Takes the stored items, each with the version that was exported. */
export async function recallExports(db: Database, rows: [Item, number][]): Promise<Map<number, Recalled>> {
  if (rows.length === 0) return new Map();
  const traces = new Map<number, Trace>(
    rows.map(([current, version]) => [
      current.id,
      { current, toRewind: current.version - version, found: {}, left: {} },
    ]),
  );
  const revisions = selectRevisions(db)
    .where('entity', '=', items.name)
    .where('entity_id', 'in', [...traces.keys()]);
  for await (const batch of revisionBatches(db, revisions, 'desc')) {
    for (const revision of batch) {
      const trace = traces.get(revision.entity_id) as Trace;
      const { before, after } = editOf(revision);
      trace.lastChangeId ??= revision.change_id;
      if (trace.toRewind > 0) {
        trace.toRewind--;
        trace.found = { ...trace.found, ...digestsOf(before) };
      } else trace.left = { ...digestsOf(after), ...trace.left };
    }
  }

  const changeIds = [...traces.values()].flatMap(({ lastChangeId }) => lastChangeId ?? []);
  const [times, inUseSince] = [await timesOfChanges(db, changeIds), await timeOfFirstAccount(db)];
  return new Map([...traces].map(([id, trace]) => [id, recall(trace, times.get(trace.lastChangeId) ?? inUseSince)]));
}

function digestsOf(side: Partial<Item> | null): Snapshot {
  const columns = FIELD_COLUMNS.filter((column) => side?.[column] !== undefined);
  return Object.fromEntries(columns.map((column) => [column, digestOf(side?.[column])]));
}

function recall({ current, toRewind, found, left }: Trace, lastSeenAt: number): Recalled {
  if (toRewind !== 0) return { snapshot: {}, doubtful: new Set() };
  const snapshot = { ...digestsOf(current), ...found };
  // `updated` does not say which field was written. In a shop that is selling, it is the stock.
  const isWrittenSince = (current.updated ?? 0) > Math.max(lastSeenAt, current.created ?? 0);
  const isDoubtful = (column: FieldColumn): boolean =>
    left[column] === undefined ? column === 'num' && isWrittenSince : left[column] !== snapshot[column];
  return { snapshot, doubtful: new Set(FIELD_COLUMNS.filter(isDoubtful)) };
}

async function timesOfChanges(db: Database, ids: number[]): Promise<Map<number | undefined, number>> {
  if (ids.length === 0) return new Map();
  const changes = await db.selectFrom('tt_change').select(['id', 'created_at']).where('id', 'in', ids).execute();
  return new Map(changes.map(({ id, created_at }) => [id, created_at]));
}

/** Nothing was exported before then. */
async function timeOfFirstAccount(db: Database): Promise<number> {
  const first = await db
    .selectFrom('tt_operator')
    .select('created_at')
    .unionAll(db.selectFrom('tt_api_token').select('created_at'))
    .orderBy('created_at')
    .limit(1)
    .executeTakeFirst();
  return first?.created_at ?? 0;
}
