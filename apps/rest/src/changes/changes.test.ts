import { connect } from 'node:net';
import { afterAll, beforeEach, expect, it, onTestFinished } from 'vitest';
import { AUTHORISED, openRest } from '../../test/open-rest.ts';

const { app, cache, sync, get, data, sourceOf, close } = await openRest({ REST_MAX_STREAMS: '3' });
const origin = await app.listen({ host: '127.0.0.1', port: 0 });
beforeEach(() => expect.poll(openStreams).toBe(0));
afterAll(() => {
  // `fetch` opens a spare connection after each abort.
  app.server.closeAllConnections();
  return close();
});

async function openStreams() {
  const { body } = await app.inject({ url: '/metrics', headers: AUTHORISED });
  return Number(/^taotao_change_streams (\d+)/m.exec(body)[1]);
}

async function listen(lastId, url = origin) {
  const aborting = new AbortController();
  const headers = lastId ? { 'last-event-id': lastId } : {};
  const response = await fetch(`${url}/rest/changes`, { headers, signal: aborting.signal });
  let text = '';
  const reading = async () => {
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) text += chunk;
  };
  const ended = reading().catch(() => {});
  const stop = () => aborting.abort();
  onTestFinished(stop);
  const events = () => [...text.matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json).prefixes);
  return { response, ended, stop, events, lastId: () => [...text.matchAll(/^id: (.*)$/gm)].at(-1)?.[1] };
}

it('tells of each later change, by its first two segments', async () => {
  await sync('menu');
  const stream = await listen();
  expect(Object.fromEntries(stream.response.headers)).toMatchObject({
    'content-type': 'text/event-stream',
    'access-control-allow-origin': '*',
  });
  await sync('content:89', 'item:5:base', 'item:5:desc');
  await expect.poll(stream.events).toEqual([['content:89', 'item:5']]);
  await sync('');
  await expect.poll(stream.events).toEqual([['content:89', 'item:5'], ['']]);
});

it('tells of a schedule that has come due, which invalidates nothing', async () => {
  const stream = await listen();
  await get('/content/list/7');
  expect((await sync('due:content:7')).statusCode).toBe(200);
  await expect.poll(stream.events).toEqual([['content:7']]);
  expect(await sourceOf('/content/list/7')).toBe('memory');
  expect((await sync('due:contnet:7')).json().code).toBe('unknown-prefix');
});

it('resumes with what was missed, even before a first event', async () => {
  const first = await listen();
  await expect.poll(first.lastId).toBeDefined();
  first.stop();
  await sync('area');
  await sync('content:1');
  const second = await listen(first.lastId());
  await expect.poll(second.events).toEqual([['area', 'content:1']]);
});

it.each(['start', 'gone.7', 'x'.repeat(5000)])('says that everything changed where it cannot resume', async (id) => {
  await expect.poll((await listen(id)).events).toEqual([['']]);
});

it('names only the roots of very many changes', async () => {
  const stream = await listen();
  await sync('area', ...Array.from({ length: 600 }, (_, id) => `item:${id}`));
  await expect.poll(stream.events).toEqual([['area', 'item']]);
});

it('refuses a stream past the cap, until one closes', async () => {
  const streams = await Promise.all([listen(), listen(), listen()]);
  const refused = await fetch(`${origin}/rest/changes`);
  expect([refused.status, (await refused.json()).code]).toEqual([503, 'too-many-streams']);
  streams[0].stop();
  await expect.poll(openStreams).toBe(2);
  expect((await listen()).response.status).toBe(200);
});

it('drops a listener that does not read, and goes on with the others', async () => {
  const reader = await listen();
  const stalled = connect(Number(new URL(origin).port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => stalled.destroy());
  stalled.pause().write('GET /rest/changes HTTP/1.1\r\nHost: shop\r\n\r\n');
  await expect.poll(openStreams).toBe(2);
  // Long prefixes, since the kernel first takes some megabytes.
  const large = Array.from({ length: 400 }, (_, index) => `area:${String(index).padStart(1000, '0')}`);
  await expect.poll(() => cache.invalidate(large).then(openStreams), { timeout: 20_000 }).toBe(1);
  await sync('menu');
  await expect.poll(() => reader.events().at(-1)).toContain('menu');
});

it('ends its streams when it stops', async () => {
  const other = await openRest();
  const stream = await listen(undefined, await other.app.listen({ host: '127.0.0.1', port: 0 }));
  await other.close();
  await expect(stream.ended).resolves.toBeUndefined();
});

it('answers a poll with the changes after its position', async () => {
  const { epoch, counter, floor } = await data('/changes/poll');
  expect(floor).toBe(counter);
  await sync('item:5:base');
  const answer = await get(`/changes/poll?since=${epoch}.${counter}`);
  expect(answer.headers['cache-control']).toBe('no-store');
  expect(answer.json().data).toMatchObject({ epoch, changes: [['item:5', expect.any(Number)]], maxAgeMs: 5000 });
  // A record of the primary may take a counter in between.
  expect(answer.json().data.changes[0][1]).toBeGreaterThan(counter);
});

it('answers a poll from far behind with the roots alone, each at its last change', async () => {
  const { epoch, counter } = await data('/changes/poll');
  await sync('item:1', 'due:content:7', ...Array.from({ length: 600 }, (_, id) => `item:${id + 2}`));
  const { changes } = await data(`/changes/poll?since=${epoch}.${counter}`);
  expect(changes).toEqual(Object.entries({ content: counter + 2, item: counter + 602 }));
});
