import { Cluster, Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { runSql, startMysql, startRedis, startRedisTopology } from './index.ts';

const user = { name: 'shop', password: 'p@ss, "word"' };

function closing(client) {
  onTestFinished(() => client.disconnect());
  return client;
}

async function secureTopology(mode) {
  const topology = await startRedisTopology(mode, { user, tls: true });
  onTestFinished(topology.stop);
  return { topology, access: { username: user.name, password: user.password, tls: { ca: topology.ca } } };
}

test('MySQL keeps its commits through a kill', async () => {
  const mysql = await startMysql();
  onTestFinished(mysql.stop);
  await runSql(mysql.url, 'CREATE TABLE kept AS SELECT 7 AS value');
  await mysql.kill();
  await expect(runSql(mysql.url, 'SELECT 1')).rejects.toThrow();
  await mysql.restart();
  expect(await runSql(mysql.url, 'SELECT value FROM kept')).toEqual([{ value: 7 }]);
});

test('Redis restarts from its last snapshot', async () => {
  const redis = await startRedis({ password: user.password });
  onTestFinished(redis.stop);
  await redis.command('SET', 'key', 'old');
  await redis.command('SAVE');
  await redis.command('SET', 'key', 'new');
  await redis.restart();
  expect(await closing(new Redis(redis.url)).get('key')).toBe('old');
});

test('a server that cannot start is quoted', async () => {
  await expect(startRedis({ config: { 'no-such-setting': 1 } })).rejects.toThrow(/did not start.*no-such-setting/s);
});

test('Sentinel admits the ACL user over TLS, without dangerous commands', async () => {
  const { topology, access } = await secureTopology('sentinel');
  const { sentinelName: name, sentinelUsername, sentinelPassword } = topology;
  const sentinels = topology.sentinels.map(({ port }) => ({ host: '127.0.0.1', port }));
  const viaSentinels = { name, sentinels, sentinelUsername, sentinelPassword, sentinelTLS: access.tls };
  const client = closing(new Redis({ ...access, ...viaSentinels, enableTLSForSentinelMode: true }));
  expect(await client.info('replication')).toContain('connected_slaves:2');
  await expect(client.flushall()).rejects.toThrow('NOPERM');
});

test('Cluster serves every slot, with a replica for each primary', async () => {
  const { topology, access } = await secureTopology('cluster');
  const client = closing(new Cluster([{ host: '127.0.0.1', port: topology.nodes[0].port }], { redisOptions: access }));
  await Promise.all(['a', 'b', 'c'].map((key) => client.set(key, key)));
  await expect.poll(() => Promise.all(topology.nodes.map((node) => node.command('DBSIZE')))).toEqual(Array(6).fill(1));
});
