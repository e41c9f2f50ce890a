import assert from 'node:assert/strict';
import type { RedisNode } from '@taotao/servers';
import type { Stage } from '../stage.ts';
import { infoOf } from './inspect-redis.ts';

/** Kills a node, and brings it back with entries that live saves have since made wrong. */
export async function returnWithOldData(stage: Stage, node: RedisNode, meanwhile?: () => Promise<void>): Promise<void> {
  await node.command('SAVE');
  await stage.saves(40, 'live');
  assert(Number(await infoOf(node, 'rdb_changes_since_last_save')) > 0, 'nothing changed after the snapshot');
  await node.kill();
  await meanwhile?.();
  await node.restart();
  assert(Number(await infoOf(node, 'rdb_last_load_keys_loaded')) > 0, 'the node came back empty');
  await stage.endFault();
}
