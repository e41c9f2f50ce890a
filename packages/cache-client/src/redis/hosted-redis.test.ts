import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:tls';
import { createCertificate, freePort, startRedis, startRedisTopology, temporaryFolder } from '@taotao/servers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { cachesOn } from '../../test/open-cache.ts';
import { createCache } from '../index.ts';
import { createRedisClient } from './redis-client.ts';
import { rehearsals } from './rehearse.ts';
import { claimLeases, exchangeLog, renewLeases, storeAndRelease } from './scripts.ts';
import { parseInfo, primaryOf } from './server-info.ts';

function connect(options) {
  const redis = createRedisClient({ timeoutMs: 2000, ...options });
  onTestFinished(() => redis.close());
  return redis;
}

it('has no flags and no INFO in a script, and writes KEYS[n] in each call that has a key', async () => {
  for (const script of [exchangeLog, claimLeases, renewLeases, storeAndRelease]) {
    const send = async (command, [text]) => (command === 'eval' ? text : Promise.reject(new Error('NOSCRIPT')));
    const lua = await script(send, ['a', 'a:lease', 'b', 'b:lease'], []);
    expect(lua).not.toContain('#!');
    const calls = lua.match(/redis\.p?call\([^,)]*(,[^,)]*)?/g);
    for (const call of calls) expect(call).toMatch(/\('TIME'$|, KEYS\[\d]$/);
  }
});

it('does not trust a service that hides the replication id', () => {
  expect(() => primaryOf(parseInfo('# Replication\r\nrole:master\r\n'))).toThrow('no master_replid');
});

describe('a single server', () => {
  let server;
  beforeAll(async () => {
    server = await startRedis({ tls: true });
    return server.stop;
  });

  it('refuses a database that it lacks, and writes nothing to database 0', async () => {
    const redis = connect({ url: `${server.url}/16`, tls: { ca: server.ca } });
    const refusal = { code: 'BAD_OPTIONS', message: expect.stringMatching(/database 16.*out of range/) };
    await expect(redis.ready(20_000)).rejects.toMatchObject(refusal);
    await once(redis.link.topology.nodeFor('key').connection, 'connecting');
    await expect(redis.set('key', 'x')).rejects.toThrow();
    await expect(redis.ready(20_000)).rejects.toMatchObject(refusal);

    const last = connect({ url: `${server.url}/15`, tls: { ca: server.ca } });
    await last.ready();
    await last.set('key', 'x');
    expect((await server.command('INFO', 'keyspace')).match(/db\d+/g)).toEqual(['db15']);
  });

  it('is refused under an unknown certificate, even if Node.js is told not to check', async () => {
    vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
    onTestFinished(() => vi.unstubAllEnvs());
    const redis = connect({ url: server.url });
    await expect.poll(() => redis.ready(0).catch(String)).toMatch(/self.signed/);
  });

  it('takes changes while it is full, in a new log too', async () => {
    await server.command('CONFIG', 'SET', 'maxmemory', 1);
    onTestFinished(() => server.command('CONFIG', 'SET', 'maxmemory', 0));
    await expect(server.command('SET', 'key', 'x')).rejects.toThrow('OOM');
    const { open, logKey } = cachesOn({ url: server.url, tls: { ca: server.ca } });
    await (await open()).invalidate('key');
    expect(await server.command('ZSCORE', logKey, 'p:key')).toBe('1');
  });

  it('starts a new epoch if the log has lost a change under the same replication id', async () => {
    const { open, logKey } = cachesOn({ url: server.url, tls: { ca: server.ca } });
    const [writer, idle] = [await open(), await open()];
    await idle.getOrLoad('price', () => 1);
    await writer.invalidate('price');
    await server.command('ZREM', logKey, 'p:price');
    await writer.ready();
    expect(await idle.getOrLoad('price', () => 2)).toBe(2);
  });

  it('shares an epoch with a release that reads the replication id in its script', async () => {
    const { open, logKey } = cachesOn({ url: server.url, tls: { ca: server.ca } });
    const [, id] = /master_replid:(\w+)/.exec(await server.command('INFO', 'replication'));
    const members = () => server.command('ZRANGE', logKey, 0, -1);
    await server.command('ZADD', logKey, -1, `${id}-1.2`, 0, 'p:', 1, 'p:theirs');
    const cache = await open();
    await cache.invalidate('ours');
    expect(await members()).toEqual([`${id}-1.2`, 'p:', 'p:theirs', 'p:ours']);

    await server.command('DEBUG', 'CHANGE-REPL-ID');
    await cache.invalidate('later');
    const [, next] = /master_replid:(\w+)/.exec(await server.command('INFO', 'replication'));
    expect(await members()).toEqual([expect.stringMatching(`^${next}-`), 'p:', 'p:later']);
  });
});

it('sends the server name to a Cluster', async () => {
  const folder = await temporaryFolder('certificate');
  onTestFinished(folder.remove);
  const { ca, keyFile } = await createCertificate(folder.path);
  const server = createServer({ cert: ca, key: await readFile(keyFile) });
  onTestFinished(() => void server.close());
  await once(server.listen(0, 'localhost'), 'listening');
  connect({ url: `rediss://localhost:${server.address().port}`, mode: 'cluster', tls: { ca } });
  const [socket] = await once(server, 'secureConnection');
  socket.destroy();
  expect(socket.servername).toBe('localhost');
});

describe('a Cluster that refuses CLUSTER MYID', () => {
  let servers;
  let options;
  const onAll = (...command) => Promise.all(servers.nodes.map((node) => node.command(...command)));
  beforeAll(async () => {
    servers = await startRedisTopology('cluster', { tls: true, failureDetectionMs: 60_000 });
    options = { url: servers.nodes[0].url.replace('127.0.0.1', 'localhost'), mode: 'cluster', tls: { ca: servers.ca } };
    await onAll('ACL', 'SETUSER', 'default', '-cluster|myid');
  });
  afterAll(() => servers?.stop());

  it('gets the name from the URL on nodes that it announces by address', async () => {
    const { open, redis } = cachesOn(options);
    await (await open()).invalidate('key');
    const nodes = redis.link.topology.nodes();
    expect(nodes.map(({ connection }) => [connection.options.host, connection.stream.servername])).toEqual(
      Array(3).fill(['127.0.0.1', 'localhost']),
    );
  });

  it('carries the cache with no host in its slots and redirects, while the log moves', async () => {
    await onAll('CONFIG', 'SET', 'cluster-preferred-endpoint-type', 'unknown-endpoint');
    expect((await servers.nodes[0].command('CLUSTER', 'SLOTS'))[0][2][0]).toBeNull();
    const { open, redis, logKey } = cachesOn(options);
    const cache = await open();
    const primaries = servers.nodes.slice(0, 3);
    const owner = primaries.find(({ port }) => redis.link.topology.nodeFor(logKey).name === `localhost:${port}`);
    const target = primaries.find((node) => node !== owner);
    const idOf = async (node) => /^(\w+) .*myself/m.exec(await node.command('CLUSTER', 'NODES'))[1];
    const slot = await owner.command('CLUSTER', 'KEYSLOT', logKey);
    const goesLive = (key) =>
      expect.poll(() => cache.invalidate(key).catch(String), { timeout: 20_000 }).toBeUndefined();

    await target.command('CLUSTER', 'SETSLOT', slot, 'IMPORTING', await idOf(owner));
    await owner.command('CLUSTER', 'SETSLOT', slot, 'MIGRATING', await idOf(target));
    await owner.command('MIGRATE', '127.0.0.1', target.port, logKey, 0, 5000);
    await goesLive('during');
    for (const node of new Set([target, ...primaries])) {
      await node.command('CLUSTER', 'SETSLOT', slot, 'NODE', await idOf(target));
    }
    await goesLive('after');
    expect(await target.command('ZRANGE', logKey, -2, -1)).toEqual(['p:during', 'p:after']);
  });
});

it('connects to a Cluster of one node, which gives an empty host since it has met no other', async () => {
  const server = await startRedis({ config: { 'cluster-enabled': 'yes', 'cluster-port': await freePort() } });
  onTestFinished(server.stop);
  await server.command('CLUSTER', 'ADDSLOTSRANGE', 0, 16_383);
  expect((await server.command('CLUSTER', 'SLOTS'))[0][2][0]).toBe('');
  const cache = await cachesOn({ url: server.url, mode: 'cluster' }).open();
  await expect(cache.invalidate('key')).resolves.toBeUndefined();

  // Taken for a single server, it refuses keys of several slots as a proxy for shards does.
  const single = connect({ url: server.url });
  await single.ready();
  expect(await rehearsals(single, 'probe')[0].holdsEveryKey()).toBe(false);
  const behindProxy = createCache({ redis: single, namespace: 'shop' });
  onTestFinished(() => behindProxy.close());
  await expect(behindProxy.ready(0)).rejects.toThrow('CROSSSLOT');
});
