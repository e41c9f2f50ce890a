import { isDeepStrictEqual } from 'node:util';
import { type Effect, type Effects, MAX_EFFECTS_LISTED, type PriceWarning } from '@taotao/admin-api';
import type { AnyRow, Edit, Showing } from '@taotao/model';
import type { Resources } from '../dependencies.ts';
import { Change, type Intent } from './change.ts';
import { type Entity, labelOf, type Watched } from './entity.ts';
import { idOf } from './table.ts';
import { transact } from './write.ts';

/** Thrown to roll the transaction back. */
class Finished extends Error {
  effects: Effects | undefined;
}

/** What is still to come of a row's showing. What is past cannot surprise anyone. */
function showingFrom(now: number, entity: Entity, row: AnyRow | null): Showing | null {
  const showing = row && entity.showing?.(row);
  if (!showing || (showing.endAt !== null && showing.endAt <= now)) return null;
  return { ...showing, startAt: showing.startAt !== null && showing.startAt > now ? showing.startAt : null };
}

/** Does the work of a save and takes it back, to tell what shoppers would see of it. It is refused as the save would be. */
export async function dryRun(
  { db, settings }: Resources,
  intent: Intent,
  work: (change: Change) => Promise<unknown>,
): Promise<Effects> {
  try {
    return await transact<never>(db, async (trx) => {
      const byEntity = new Map<Entity, Map<number, Effect>>();
      const change = new Change(trx, { actor: 'dry run', address: null }, intent);
      const watches = new Map<Entity, () => Promise<Watched>>();
      change.beforeEdits = async (entity: Entity): Promise<void> => {
        if (entity.watch && !watches.has(entity)) watches.set(entity, await entity.watch(trx, settings));
      };
      change.onEdits = (entity: Entity, edits: Edit<AnyRow>[]): void => {
        const effects = byEntity.get(entity) ?? new Map<number, Effect>();
        byEntity.set(entity, effects);
        for (const edit of edits) {
          const entityId = idOf(entity, (edit.after ?? edit.before) as AnyRow);
          // One save can edit a row twice, and shoppers see only where it ends.
          const { before } = effects.get(entityId) ?? { before: showingFrom(change.now, entity, edit.before) };
          const after = showingFrom(change.now, entity, edit.after);
          effects.set(entityId, { entity: entity.name, entityId, label: labelOf(entity, edit), before, after });
        }
      };
      await work(change);
      await change.finish();
      const strandedItems: Effects['strandedItems'] = [];
      for (const [entity, compare] of watches) {
        const watched = await compare();
        byEntity.set(entity, new Map(watched.effects.map((effect) => [effect.entityId, effect])));
        strandedItems.push(...watched.strandedItems);
      }
      throw Object.assign(new Finished(), { effects: { ...(await summarise(change, byEntity)), strandedItems } });
    });
  } catch (error) {
    if (error instanceof Finished && error.effects) return error.effects;
    throw error;
  }
}

async function summarise(
  change: Change,
  byEntity: Map<Entity, Map<number, Effect>>,
): Promise<Omit<Effects, 'strandedItems'>> {
  const visible = [...byEntity].map(([entity, effects]) => ({
    entity,
    effects: [...effects.values()].filter(({ before, after }) => !isDeepStrictEqual(before, after)),
  }));
  const all = visible.flatMap(({ effects }) => effects);
  const kind = (rows: Effect[]): Effects['appearing'] => ({
    total: rows.length,
    rows: rows.slice(0, MAX_EFFECTS_LISTED),
  });
  const emptySlots: Effects['emptySlots'] = [];
  const priceWarnings: PriceWarning[] = [];
  for (const { entity, effects } of visible) {
    emptySlots.push(...((await entity.emptiedBy?.(change, effects)) ?? []));
    priceWarnings.push(...((await entity.warnAbout?.(change, effects)) ?? []));
  }
  return {
    changed: change.rowCount,
    appearing: kind(all.filter(({ before }) => !before)),
    vanishing: kind(all.filter(({ after }) => !after)),
    moving: kind(all.filter(({ before, after }) => before && after)),
    emptySlots,
    ...(priceWarnings.length > 0 && { priceWarnings }),
  };
}
