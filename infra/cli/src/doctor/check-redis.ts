import { createRedisClient, type RedisClient, type Rehearsal, rehearsals } from '@taotao/cache-client';
import { type Environment, readSettings, redisOptionsOf, redisSettings, serviceSettings } from '@taotao/service';
import { checkClock } from './check-clock.ts';
import { type Finding, fault, ok, warning } from './finding.ts';

const COMMAND_LIMIT_MS = 1000;
const CONNECT_LIMIT_MS = 2500;

/** The cure for a refusal: the first that matches. */
const CURES: [refusal: RegExp, cure: string][] = [
  [/SENTINEL RESET/, 'Else start them again'],
  [/No such master/, 'Set REDIS_SENTINEL_NAME to the name that the sentinels use'],
  [/cluster support disabled/, 'Set REDIS_MODE to single'],
  [/MOVED|CLUSTERDOWN/, 'Set REDIS_MODE to cluster, and see that the cluster is up'],
  [/master_replid/, 'Use a service or an address that passes INFO replication on to the server'],
  [/NOPERM.*sentinel\|/, "Allow the sentinels' user SENTINEL MYID, SENTINELS and GET-MASTER-ADDR-BY-NAME"],
  [
    /NOPERM|ACL|can't run|can't access/,
    'Give its user these rights: +@all -@dangerous +info, on the keys under CACHE_KEY_PREFIX',
  ],
  [/unknown (redis )?(sub)?command|not (allowed|supported)/i, 'Enable that command, or use a service that allows it'],
  [/\bOOM\b/, 'Raise maxmemory, or set maxmemory-policy to volatile-lru'],
];

const cureFor = ({ message }: Error): string | undefined => CURES.find(([refusal]) => refusal.test(message))?.[1];

function explain(context: string, error: Error): Finding {
  const cure = cureFor(error) ?? 'See its log, and docs/redis.md';
  return fault(`${context}: ${error.message.replace(/[.\s]+$/, '')}. ${cure}`);
}

export async function* checkRedis(environment: Environment): AsyncGenerator<Finding> {
  const settings = readSettings({ ...redisSettings, CACHE_KEY_PREFIX: serviceSettings.CACHE_KEY_PREFIX }, environment);
  const redis = createRedisClient({ ...redisOptionsOf(settings), timeoutMs: COMMAND_LIMIT_MS });
  const keyPrefix = `${settings.CACHE_KEY_PREFIX}:doctor`;
  try {
    const unconnected = await connect(redis);
    if (unconnected) return yield unconnected;
    const nodes = rehearsals(redis, keyPrefix);
    yield ok(`Redis answers (${settings.REDIS_MODE}) at ${nodes.map(({ node }) => node).join(', ')}`);
    for (const rehearsal of nodes) {
      yield* await checkNode(rehearsal, settings.REDIS_MODE).catch((error: Error) => [
        explain(`Redis at ${rehearsal.node} refuses what the cache needs`, error),
      ]);
    }
    const unconfirmed = await redis.link.topology.askForOwner?.(keyPrefix).then(
      () => undefined,
      (error: Error) => explain('The Cluster cannot confirm a primary', error),
    );
    if (unconfirmed) yield unconfirmed;
  } finally {
    redis.close();
  }
}

/** Gives the fault, if it has a cure of its own. Any other is thrown, and so put down to the settings. */
async function connect(redis: RedisClient): Promise<Finding | undefined> {
  try {
    await redis.ready(CONNECT_LIMIT_MS);
    return undefined;
  } catch (error) {
    // The latest error is likely that of a dead sentinel. Their vote says more.
    const vote = await redis.link.topology.askForPrimary?.().catch((refusal: Error) => refusal);
    const reason = [vote, redis.link.lastError].find((each) => each instanceof Error && cureFor(each));
    if (!(reason instanceof Error)) throw error;
    return explain('Redis cannot be used', reason);
  }
}

async function checkNode(rehearsal: Rehearsal, mode: string): Promise<Finding[]> {
  const name = `Redis at ${rehearsal.node}`;
  const info = await rehearsal.info();
  const unfit = whyUnfit(info, mode);
  if (unfit) return [fault(`${name} ${unfit}`)];
  if (mode !== 'cluster' && !(await rehearsal.holdsEveryKey())) {
    const cure = "Use one shard, or the shards' own addresses with REDIS_MODE set to cluster";
    return [fault(`${name} is a proxy for shards, which could hide a failover, so the cache stays off. ${cure}`)];
  }

  const askedAt = Date.now();
  const clock = checkClock(name, await rehearsal.run(), askedAt);
  const findings = [ok(`${name} allows scripts and INFO, and every command of the cache`), clock];
  if (info.maxmemory_policy?.startsWith('allkeys')) {
    const cure = 'Set maxmemory-policy to volatile-lru';
    findings.push(warning(`${name} may evict the change log (${info.maxmemory_policy}). ${cure}`));
  }
  return findings;
}

function whyUnfit(info: Awaited<ReturnType<Rehearsal['info']>>, mode: string): string | undefined {
  const { redis_version: version = '', role } = info;
  if (Number.parseInt(version, 10) < 7) return `is version ${version}. Upgrade it to 7 or later, or use Valkey`;
  if ((info.redis_mode ?? info.server_mode) === 'sentinel') return 'is a sentinel. Set REDIS_MODE to sentinel';
  if (info.cluster_enabled === '1' && mode !== 'cluster') return 'is part of a Cluster. Set REDIS_MODE to cluster';
  if (role !== 'slave') return undefined;
  const cure = "Put the primary's address in REDIS_URL, not a reader's. If it has just failed over, move the address";
  return `is a replica of ${info.master_host}:${info.master_port}, so no save goes live. ${cure}`;
}
