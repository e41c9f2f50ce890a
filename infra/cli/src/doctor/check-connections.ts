import { CacheStats } from '@taotao/common';
import { restSettings } from '@taotao/rest';
import { type Environment, readSettings } from '@taotao/service';
import { sql } from 'kysely';
import { callRest } from '../call-rest.ts';
import { withDatabase } from '../with-database.ts';
import { type Finding, ok, warning } from './finding.ts';

/** Beside its pool, each process opens one to see where its address leads, and admin three for the binlog. */
const BESIDE_POOL = { rest: 1, admin: 4 };

/** Whether MySQL has room for the pools of one rest and one admin. It cannot know how many of each there are. */
export async function* checkConnections(environment: Environment): AsyncGenerator<Finding> {
  const { REST_WORKERS, DATABASE_POOL_SIZE } = restSettings;
  const settings = readSettings({ REST_WORKERS, DATABASE_POOL_SIZE }, environment);
  // The checks of MySQL and of rest say why either does not answer.
  const [server, running] = await Promise.all([
    withDatabase(environment, (db) =>
      db.selectNoFrom(sql<number>`@@max_connections`.as('limit')).executeTakeFirst(),
    ).catch(() => undefined),
    callRest(environment, '/cache/stats', CacheStats).catch(() => undefined),
  ]);
  if (!server) return;

  const restOf = (workers: number, poolSize: number) => ({
    workers,
    poolSize,
    needs: workers * (poolSize + BESIDE_POOL.rest),
  });
  // The settings here may be admin's, or ones that rest has yet to be restarted with.
  const planned = restOf(settings.REST_WORKERS, settings.DATABASE_POOL_SIZE);
  const current = restOf(running?.workers?.configured ?? 0, running?.poolSize ?? 0);
  const rest = current.needs > planned.needs ? current : planned;
  const needs = rest.needs + settings.DATABASE_POOL_SIZE + BESIDE_POOL.admin;
  const who = `One rest (REST_WORKERS=${rest.workers}, DATABASE_POOL_SIZE=${rest.poolSize}) and one admin`;
  yield needs > Number(server.limit)
    ? warning(
        `${who} can open ${needs} connections, and MySQL's max_connections is ${server.limit}. ` +
          'Raise that, or lower one of these settings',
      )
    : ok(`${who} open up to ${needs} of the ${server.limit} connections that MySQL allows`);
}
