import { EventEmitter, once } from 'node:events';
import { Agent, createServer, get } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { balanceLoad } from './balance-load.ts';
import { connectionShedder } from './shed-connections.ts';

it.each([
  [[0.1, 1], true],
  [[0.9, 1], false],
  [[0, 0.5], false],
  [['ended', 1], false],
])('with the loads %j, whether the second worker is told to shed is %s', (loads, isTold) => {
  const group = new EventEmitter();
  const sent = [];
  balanceLoad(group);
  for (const [number, load] of loads.entries()) {
    const worker = Object.assign(new EventEmitter(), {
      isDead: () => false,
      send: (message) => sent.push([number, message]),
    });
    group.emit('start', number, worker);
    worker.emit('message', { kind: 'heartbeat', load: Number(load) || 0 });
    if (load === 'ended') group.emit('end', number);
  }
  expect(sent).toEqual(isTold ? [[1, { kind: 'shed' }]] : []);
});

it('sheds an eighth of the connections, each after its answer', async () => {
  const server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => server.close().closeAllConnections());
  async function isClosedAfterAnswer() {
    const [response] = await once(get({ host: '127.0.0.1', port: server.address().port, agent }), 'response');
    await once(response.resume(), 'end');
    return response.headers.connection === 'close';
  }
  const closedInRound = async () =>
    (await Promise.all(Array.from({ length: 16 }, isClosedAfterAnswer))).filter(Boolean).length;
  expect(await closedInRound()).toBe(0);
  connectionShedder(server)();
  expect([await closedInRound(), await closedInRound()]).toEqual([2, 0]);
});
