import assert from 'node:assert/strict';
import { join } from 'node:path';
import { workspaceRoot } from '@taotao/cli';
import { freePort } from '@taotao/servers';
import { adminClient } from '../system/index.ts';
import { startDemo } from '../system/start-demo.ts';
import { startService } from '../system/start-service.ts';
import { installWithNpm, pack, runIn } from './run-in.ts';

const ONE_PIXEL_GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

async function fetchOk(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  assert.equal(response.status, 200, String(url));
  return response;
}

async function dataOf<Data>(url: string, init?: RequestInit): Promise<Data> {
  return ((await (await fetchOk(url, init)).json()) as { data: Data }).data;
}

/** A page and the script that it names. */
async function checkPage(url: string): Promise<void> {
  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetchOk(url)).text())?.[1];
  assert.ok(script, `${url} names no script`);
  assert.match((await fetchOk(new URL(script, url))).headers.get('content-type') ?? '', /javascript/);
}

/** Installs the root package in an empty folder, from its tarball unless `source` is given, and runs the main job. */
export async function checkTaotao(folder: string, source: string = pack(workspaceRoot, folder)): Promise<void> {
  installWithNpm(folder, source);
  const command = join(folder, 'node_modules/.bin/taotao');
  const demo = await startDemo(command, folder);
  const taotao = (...args: string[]): string => runIn(folder, [command, ...args], demo.settings);
  for (const page of ['/', '/docs/']) {
    await checkPage(`${demo.restUrl}${page}`);
    await checkPage(`${demo.adminUrl}${page}`);
  }

  assert.match(taotao('migrate'), /already current/);
  assert.match(taotao('doctor'), /No faults/);
  const rest = await startService(command, 'rest', await freePort(), demo.settings, {});
  const admin = await startService(command, 'admin', await freePort(), demo.settings, {});
  const token = taotao('token', '--role', 'admin');
  const api = adminClient(admin.url, token);
  await api.post('/session', { username: 'checker', password: taotao('user', 'checker') });

  const form = new FormData();
  form.set('file', new Blob([ONE_PIXEL_GIF]), 'pixel.gif');
  const upload = { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: form };
  const { url: pic } = await dataOf<{ url: string }>(`${admin.url}/api/media`, upload);
  await fetchOk(pic);

  const firstBanner = async (): Promise<{ id: number; pic: string } | undefined> =>
    (await dataOf<{ id: number; pic: string }[]>(`${rest.url}/rest/content/list/89`))[0];
  assert.equal((await api.patch(`/contents/${(await firstBanner())?.id}`, { pic })).live, true);
  assert.equal((await firstBanner())?.pic, pic);
  assert.deepEqual(await Promise.all([rest.terminate(), admin.terminate()]), [0, 0]);
  assert.equal(await demo.terminate(), 0);
}
