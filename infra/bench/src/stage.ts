import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CacheStats, TaotaoResult } from '@taotao/common';
import { connectDatabase, type Database } from '@taotao/database';
import { type ServiceProcess, type System, startSystem } from '@taotao/e2e';
import { releaseCommand } from '@taotao/e2e/release-command';
import { startMysql, temporaryFolder } from '@taotao/servers';
import { build } from 'esbuild';
import { request } from 'undici';
import { type LargeShop, loadLargeShop } from './large-shop.ts';

export const ON_SERVER_CORE = ['taskset', '-c', '0'];

/** A private server's redo log is so small that a large write would wait for it. MySQL and MariaDB name it differently. */
const MYSQL_ARGUMENTS = [
  '--innodb-buffer-pool-size=1G',
  '--loose-innodb-redo-log-capacity=1G',
  '--loose-innodb-log-file-size=1G',
];

export interface BenchOptions {
  runs: number;
  seconds: number;
  items: number;
  soakMinutes: number;
  saleSeconds: number;
  /** A git ref, or a built checkout. */
  release: string;
  /** Whether rest has core 0, while wrk, admin, MySQL and Redis share core 1. */
  pinned: boolean;
}

/** The system under test, with production defaults. */
export interface Stage {
  options: BenchOptions;
  system: System;
  rest: ServiceProcess;
  db: Database;
  folder: string;
  /** Adds the large shop to the demo shop, on the first call. */
  largeShop(): Promise<LargeShop>;
  /** Builds a program of `peers/`, so that it runs as plain JavaScript, as rest does. */
  bundle(program: string): Promise<string>;
  /** The `taotao.js` of the release to compare with, which is built on the first call. */
  release(): string;
  sync(prefixes: string[], through?: ServiceProcess): Promise<void>;
  stats(): Promise<CacheStats>;
  stop(): Promise<void>;
}

export async function openStage(options: BenchOptions): Promise<Stage> {
  // Every child inherits this, unless it is put on the server's core.
  if (options.pinned) execFileSync('taskset', ['-a', '-c', '-p', '1', String(process.pid)]);
  const folder = await temporaryFolder('bench');
  const mysql = await startMysql({ durable: true, args: MYSQL_ARGUMENTS });
  const system = await startSystem({ mysql, demo: true, rests: [{ wrapper: options.pinned ? ON_SERVER_CORE : [] }] });
  const [rest] = system.rests;
  const db = connectDatabase({ url: mysql.url, timeoutMs: 60_000 });
  const headers = { authorization: `Bearer ${system.syncToken}`, 'content-type': 'application/json' };

  async function sync(prefixes: string[], through = rest): Promise<void> {
    const response = await request(`${through.url}/rest/cache/sync`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ prefixes }),
    });
    const text = await response.body.text();
    if (response.statusCode !== 200) throw new Error(`sync failed: ${text}`);
  }

  async function addLargeShop(): Promise<LargeShop> {
    // The large shop's roots then fill the menu, which brings it to a real shop's 30 KB.
    await db.updateTable('tb_item_cat').set({ sort_order: 100 }).where('parent_id', '=', 0).execute();
    const shop = await loadLargeShop(db, { items: options.items, contents: Math.max(1000, options.items / 10) });
    await sync(['']);
    return shop;
  }

  let released: string | undefined;
  let large: Promise<LargeShop> | undefined;
  return {
    options,
    system,
    rest,
    db,
    folder: folder.path,
    sync,
    largeShop: () => (large ??= addLargeShop()),
    release: () => (released ??= releaseCommand(options.release, join(folder.path, 'release'))),
    async bundle(program) {
      const outfile = join(folder.path, `${program}.mjs`);
      await build({
        entryPoints: [fileURLToPath(new URL(`peers/${program}.ts`, import.meta.url))],
        outfile,
        bundle: true,
        format: 'esm',
        platform: 'node',
        // zongji tells its events apart by the names of their classes.
        keepNames: program === 'binlog-program',
        banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
      });
      return outfile;
    },
    async stats() {
      const { body } = await request(`${rest.url}/rest/cache/stats`, { headers });
      return TaotaoResult.parse(await body.text(), CacheStats).data;
    },
    async stop() {
      for (const stopOne of [() => db.destroy(), system.stop, mysql.stop, folder.remove]) await stopOne();
    },
  };
}
