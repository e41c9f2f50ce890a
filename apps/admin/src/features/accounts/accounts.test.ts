import { randomUUID } from 'node:crypto';
import { CSRF_HEADER, OPERATOR_HEADER } from '@taotao/admin-api';
import { createRedisClient } from '@taotao/cache-client';
import { freePort } from '@taotao/servers';
import { sharedRedisUrl } from '@taotao/servers/testing';
import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { useTestAdmin } from '../../testing/test-admin.ts';
import { createApiToken } from './api-tokens.ts';
import { createAttemptCounter, WINDOW_SECONDS } from './attempt-counter.ts';
import { ATTEMPTS_PER_ACCOUNT, ATTEMPTS_PER_SOURCE } from './check-credentials.ts';
import { setOperator, updateUser } from './operators.ts';
import { isRightPassword } from './passwords.ts';
import { SIGN_IN_SECONDS, startSignIn } from './sign-ins.ts';

const admin = useTestAdmin();
const password = 'correct horse 1';

// The clock stands still, so that no test straddles two throttling windows.
beforeEach(() => vi.setSystemTime(Date.now()));
afterEach(() => vi.useRealTimers());

async function addUser(role = 'editor') {
  return (await admin.post('/users', { username: randomUUID(), role, password })).data;
}

function signIn(username, given = password, options = {}) {
  return admin.app.inject({ method: 'POST', url: '/api/session', payload: { username, password: given }, ...options });
}

const cookieOf = (response) => response.cookies.map(({ name, value }) => `${name}=${value}`).join('; ');

const callerWith = (headers) => async (method, path, payload) =>
  (await admin.app.inject({ method, url: `/api${path}`, headers, payload })).json();
const browserOf = (response) => callerWith({ cookie: cookieOf(response), [CSRF_HEADER]: 'test' });
const holderOf = (token) => callerWith({ authorization: `Bearer ${token}` });
const refusal = (status, code) => ({ status, data: { code } });

describe('signing in', () => {
  test('has no account until one is made, with a generated password that is stored as Argon2id', async () => {
    expect((await admin.get('/users')).data).toEqual([]);
    const made = await setOperator(admin.db, { username: 'Boss' });
    expect(made).toEqual({ created: true, password: expect.stringMatching(/^[\w-]{16}$/) });
    const browser = browserOf(await signIn(' ＢOSS ', made.password));
    expect((await browser('GET', '/session')).data).toEqual({ name: 'boss', role: 'admin' });
    const [stored] = await admin.db.selectFrom('tt_operator').selectAll().execute();
    expect(stored.password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2/);
  });

  test('answers a wrong password and an unknown name alike', async () => {
    const [wrong, unknown] = [await signIn((await addUser()).username, 'wrong'), await signIn('nobody')];
    expect(wrong.json()).toMatchObject(refusal(401, 'wrong-credentials'));
    expect(unknown.json()).toEqual(wrong.json());
    expect(wrong.cookies).toEqual([]);
  });

  test.each([
    [{}, undefined],
    [{ 'x-forwarded-proto': 'https' }, true],
    [{ origin: 'https://admin.example' }, true],
  ])('sets HttpOnly cookies, Secure over HTTPS: %o', async (headers, secure) => {
    const { cookies } = await signIn((await addUser()).username, password, { headers });
    const flags = cookies.map((cookie) => [cookie.httpOnly, cookie.sameSite, cookie.secure]);
    expect(flags).toEqual(Array(2).fill([true, 'Lax', secure]));
  });

  test('ends on signing out, and by itself', async () => {
    const { username } = await addUser('viewer');
    const [leaving, staying] = [browserOf(await signIn(username)), browserOf(await signIn(username))];
    await leaving('DELETE', '/session');
    expect(await leaving('GET', '/session')).toMatchObject(refusal(401, 'not-signed-in'));
    expect((await staying('GET', '/session')).status).toBe(200);
    vi.setSystemTime(Date.now() + SIGN_IN_SECONDS * 1000);
    expect((await staying('GET', '/session')).status).toBe(401);
  });

  test('is refused if the password was reset while it was being checked', async () => {
    expect(await startSignIn(admin.db, (await addUser()).id, 'the hash before the reset')).toBeUndefined();
  });

  test('refuses what another origin can send', async () => {
    const { username } = await addUser();
    const cookie = cookieOf(await signIn(username));
    for (const headers of [{ cookie }, { cookie, [CSRF_HEADER]: 'x', 'sec-fetch-site': 'same-site' }]) {
      expect(await callerWith(headers)('POST', '/areas', { areaName: 'x' })).toMatchObject(refusal(403, 'cross-site'));
    }
    const form = { headers: { 'content-type': 'text/plain' }, payload: JSON.stringify({ username, password }) };
    expect((await signIn(username, password, form)).statusCode).toBe(415);
  });
});

describe('throttling', () => {
  const guess = (username, count, remoteAddress) =>
    Promise.all(Array.from({ length: count }, () => signIn(username, 'wrong', { remoteAddress })));

  test('stops guesses at one account, but not others at that address or its own browser', async () => {
    const [target, colleague] = [await addUser(), await addUser()];
    const ownBrowser = { headers: { cookie: cookieOf(await signIn(target.username)) } };
    const otherBrowser = { headers: { cookie: cookieOf(await signIn(colleague.username)) } };
    const guesses = await guess(target.username, ATTEMPTS_PER_SOURCE + 5);
    expect(guesses.filter(({ statusCode }) => statusCode === 401)).toHaveLength(ATTEMPTS_PER_SOURCE);

    const refused = await signIn(target.username, password, otherBrowser);
    expect(refused.json()).toMatchObject(refusal(429, 'too-many-attempts'));
    expect((await signIn(colleague.username)).statusCode).toBe(200);
    expect((await signIn(target.username, password, ownBrowser)).statusCode).toBe(200);
    vi.setSystemTime(Date.now() + Number(refused.headers['retry-after']) * 1000);
    expect((await signIn(target.username)).statusCode).toBe(200);
  });

  test('stops guesses from many addresses, until the password is reset', async () => {
    const { username } = await addUser();
    for (let host = 1; host <= ATTEMPTS_PER_ACCOUNT / 10; host++) await guess(username, 10, `127.0.1.${host}`);
    expect((await signIn(username)).statusCode).toBe(429);
    expect(await setOperator(admin.db, { username, password })).toEqual({ created: false, password });
    expect((await signIn(username)).json().data.role).toBe('editor');
  });

  test('counts across processes through Redis, and in memory without it', async () => {
    const redis = createRedisClient({ url: sharedRedisUrl(), timeoutMs: 5000 });
    const away = createRedisClient({ url: `redis://127.0.0.1:${await freePort()}` });
    onTestFinished(() => [redis, away].forEach((client) => void client.close()));
    await redis.ready();
    const [first, second, alone] = [redis, redis, away].map((store) => createAttemptCounter(store, 'taotao'));
    const name = randomUUID();
    expect([await first.add(name), await second.add(name), await first.add(name)]).toEqual([1, 2, 3]);
    expect(await createAttemptCounter(redis, 'another-shop').add(name)).toBe(1);
    expect([await alone.add(name), await alone.add(name)]).toEqual([1, 2]);
    vi.setSystemTime(Date.now() + WINDOW_SECONDS * 1000);
    expect([await first.add(name), await alone.add(name)]).toEqual([1, 1]);
  });

  test('bounds the queue for hashing', async () => {
    const checks = await Promise.allSettled(Array.from({ length: 40 }, () => isRightPassword('x', undefined)));
    expect(checks[0]).toEqual({ status: 'fulfilled', value: false });
    expect(checks.at(-1).reason).toMatchObject(refusal(503, 'sign-in-busy'));
  });
});

describe('roles and accounts', () => {
  test('refuses a window that shows another operator than the cookie names', async () => {
    await admin.post('/users', { username: '小王', role: 'editor', password });
    const headers = { cookie: cookieOf(await signIn('小王')), [CSRF_HEADER]: 'test' };
    const saveAs = (name) =>
      callerWith({ ...headers, [OPERATOR_HEADER]: encodeURIComponent(name) })('POST', '/areas', { areaName: 'Quay' });
    expect(await saveAs('小李')).toMatchObject({ status: 401, data: { code: 'other-operator', username: '小王' } });
    expect((await saveAs('小王')).status).toBe(200);
  });

  test.each([
    ['viewer', [200, 403, 403, 403]],
    ['editor', [200, 200, 403, 403]],
    ['admin', [200, 200, 200, 200]],
  ])('lets a token of role %s do its part', async (role, statuses) => {
    const call = holderOf(await createApiToken(admin.db, { name: role, role }));
    const answers = [
      await call('GET', '/areas'),
      await call('POST', '/areas', { areaName: role }),
      await call('GET', '/users'),
      await call('POST', '/tokens', { name: 'more', role: 'viewer' }),
    ];
    expect(answers.map(({ status }) => status)).toEqual(statuses);
  });

  test('answers 401 on every route of the API but sign-in', async () => {
    const routes = Object.entries(admin.app.swagger().paths)
      .filter(([path]) => path.startsWith('/api/'))
      .flatMap(([path, methods]) => Object.keys(methods).map((method) => [method, path.replace(/{\w+}/g, '1')]));
    const open = [];
    for (const [method, url] of routes) {
      if ((await admin.app.inject({ method, url })).statusCode !== 401) open.push(`${method} ${url}`);
    }
    expect(open).toEqual(['post /api/session']);
  });

  test('shows a token once, stores only its hash, and revokes it at once', async () => {
    const { token, ...listed } = (await admin.post('/tokens', { name: 'erp', role: 'viewer' })).data;
    expect((await admin.get('/tokens')).data).toContainEqual(listed);
    expect(JSON.stringify(await admin.db.selectFrom('tt_api_token').selectAll().execute())).not.toContain(token);
    expect((await holderOf(token)('GET', '/session')).data).toEqual({ name: 'token:erp', role: 'viewer' });
    await admin.delete(`/tokens/${listed.id}`);
    expect((await holderOf(token)('GET', '/session')).status).toBe(401);
    expect((await admin.delete(`/tokens/${listed.id}`)).status).toBe(404);
  });

  test('applies a new role or a disabling to a running sign-in', async () => {
    const { id, username } = await addUser();
    const browser = browserOf(await signIn(username));
    expect((await browser('POST', '/areas', { areaName: 'before' })).status).toBe(200);
    await admin.patch(`/users/${id}`, { role: 'viewer' });
    expect(await browser('POST', '/areas', { areaName: 'after' })).toMatchObject(refusal(403, 'role-too-low'));
    await admin.patch(`/users/${id}`, { disabled: true });
    expect((await signIn(username)).statusCode).toBe(401);
    await admin.patch(`/users/${id}`, { disabled: false });
    expect((await browser('GET', '/session')).status).toBe(401);
  });

  test("changes one's own password, and signs out elsewhere", async () => {
    const { username } = await addUser('viewer');
    const [here, elsewhere] = [await signIn(username), browserOf(await signIn(username))];
    const headers = { cookie: cookieOf(here), [CSRF_HEADER]: 'test' };
    const change = (currentPassword, newPassword) =>
      admin.app.inject({
        method: 'POST',
        url: '/api/session/password',
        headers,
        payload: { currentPassword, newPassword },
      });
    expect((await change('wrong', 'a new password')).json()).toMatchObject(refusal(400, 'wrong-password'));
    expect((await change(password, 'short')).json().msg).toMatch(/^newPassword /);
    const changed = browserOf(await change(password, 'a new password'));
    expect([(await changed('GET', '/session')).status, (await elsewhere('GET', '/session')).status]).toEqual([
      200, 401,
    ]);
    expect([(await signIn(username)).statusCode, (await signIn(username, 'a new password')).statusCode]).toEqual([
      401, 200,
    ]);
  });

  test('lets no change of password overwrite a reset that commits while it is checked', async () => {
    const { id, username } = await addUser();
    const browser = browserOf(await signIn(username));
    const waiting = sql`select 1 from information_schema.processlist
      where db = database() and id <> connection_id() and info like '%tt_operator%for update'`;
    let changing;
    await admin.db.transaction().execute(async (trx) => {
      await updateUser(trx, { actor: 'admin', address: null }, id, { password: 'the reset password' });
      changing = browser('POST', '/session/password', { currentPassword: password, newPassword: 'a new password' });
      await expect.poll(async () => (await waiting.execute(admin.db)).rows).toHaveLength(1);
    });
    expect(await changing).toMatchObject(refusal(400, 'wrong-password'));
    expect((await signIn(username, 'the reset password')).statusCode).toBe(200);
  });

  test('refuses a taken or unfit username', async () => {
    const add = (username) => admin.post('/users', { username, role: 'viewer', password });
    expect((await add('运营a')).status).toBe(200);
    expect(await add('运营Ａ')).toMatchObject(refusal(409, 'username-taken'));
    expect(await add('token:erp')).toMatchObject(refusal(400, 'bad-username'));
  });

  test('keeps the last admin, even if two are removed at once', async () => {
    await admin.db.updateTable('tt_operator').set({ role: 'editor' }).execute();
    const both = [await addUser('admin'), await addUser('admin')];
    const answers = await Promise.all(both.map(({ id }) => admin.delete(`/users/${id}`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const last = both[answers.findIndex(({ status }) => status === 409)];
    for (const patch of [{ role: 'editor' }, { disabled: true }]) {
      expect(await admin.patch(`/users/${last.id}`, patch)).toMatchObject(refusal(409, 'last-admin'));
    }
    expect((await admin.get('/users')).data).toContainEqual(last);
  });
});
