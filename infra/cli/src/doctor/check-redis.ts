import { randomUUID } from 'node:crypto';
import { createRedisClient, type RedisClient } from '@taotao/cache-client';
import { restSettings } from '@taotao/rest';
import { type Environment, readSettings, redisOptionsOf, redisSettings } from '@taotao/service';
import { checkClock } from './check-clock.ts';
import { type Finding, fault, ok, warning } from './finding.ts';

const COMMAND_LIMIT_MS = 1000;
const CONNECT_LIMIT_MS = 2500;

/** Has the header of the change log's script, and calls each command that the cache calls. It leaves no key. */
const PROBE = `#!lua flags=allow-oom
redis.call('INFO', 'replication')
redis.call('ZRANGE', KEYS[1], 0, -1)
redis.call('ZSCORE', KEYS[1], 'probe')
redis.call('ZCARD', KEYS[1])
redis.call('GET', KEYS[1])
redis.call('ZADD', KEYS[1], 0, 'probe')
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -1)
redis.call('SET', KEYS[1], '', 'PX', 1000)
redis.call('DEL', KEYS[1])
local time = redis.call('TIME')
return time[1] * 1000 + time[2] / 1000`;

type Node = ReturnType<RedisClient['link']['topology']['nodes']>[number];

export async function* checkRedis(environment: Environment): AsyncGenerator<Finding> {
  const settings = readSettings({ ...redisSettings, CACHE_KEY_PREFIX: restSettings.CACHE_KEY_PREFIX }, environment);
  const redis = createRedisClient({ ...redisOptionsOf(settings), timeoutMs: COMMAND_LIMIT_MS });
  try {
    await redis.ready(CONNECT_LIMIT_MS);
    const nodes = redis.link.topology.nodes();
    yield ok(`Redis answers (${settings.REDIS_MODE}) at ${nodes.map(({ name }) => name).join(', ')}`);
    for (const node of nodes) {
      const key = keyOn(redis, node, settings.CACHE_KEY_PREFIX);
      yield* await checkNode(redis, node.name, key).catch((error: Error) => [
        fault(`Redis at ${node.name} refuses what the cache needs (${error.message}). ${adviceOn(error.message)}`),
      ]);
    }
  } finally {
    redis.close();
  }
}

/** Commands are routed by key. */
function keyOn(redis: RedisClient, node: Node, prefix: string): string {
  const keys = Array.from({ length: 5000 }, () => `${prefix}:doctor:${randomUUID()}`);
  return keys.find((key) => redis.link.topology.nodeFor(key).name === node.name) ?? `${prefix}:doctor`;
}

async function checkNode(redis: RedisClient, name: string, key: string): Promise<Finding[]> {
  const run = (script: string): Promise<unknown> => redis.send(key, (node) => node.eval(script, 1, key));
  const info = String(await run("return redis.call('INFO')"));
  const field = (wanted: string): string => new RegExp(`^${wanted}:(.*)$`, 'm').exec(info)?.[1] ?? '';
  if (Number.parseInt(field('redis_version'), 10) < 7) {
    return [fault(`Redis at ${name} is version ${field('redis_version')}. Upgrade it to 7 or later, or use Valkey`)];
  }
  if (field('cluster_enabled') === '1' && redis.link.mode !== 'cluster') throw new Error('it is part of a CLUSTER');

  const askedAt = Date.now();
  const now = Number(await run(PROBE));
  const findings = [ok(`Redis at ${name} allows scripts and INFO`), checkClock(`Redis at ${name}`, now, askedAt)];
  const policy = field('maxmemory_policy');
  if (policy.startsWith('allkeys')) {
    findings.push(
      warning(`Redis at ${name} may evict the change log (${policy}). Set maxmemory-policy to volatile-lru`),
    );
  }
  return findings;
}

function adviceOn(refusal: string): string {
  if (/MOVED|CLUSTER/.test(refusal)) return 'Set REDIS_MODE to cluster, and see that the cluster is up';
  if (/READONLY|replica/.test(refusal)) return 'It is a replica: name the primary in REDIS_URL, or use Sentinel';
  if (/unknown command/i.test(refusal))
    return 'If it is a sentinel, set REDIS_MODE to sentinel; else enable the command';
  return 'Give its user these rights: +@all -@dangerous +info, on the keys under CACHE_KEY_PREFIX';
}
