import { request } from 'undici';
import { bodyOf } from '../measure.ts';
import { CONTENDER_NAMES, type Contender, type ContenderKind, withContenders } from '../peers/start-contender.ts';
import { type Row, whole } from '../report.ts';
import type { Stage } from '../stage.ts';

const READERS = 16;
const WRITERS = 4;
const SLOT = 999_999;
const PATH = `/rest/content/list/${SLOT}`;

/** Two processes where the design shares a cache. BentoCache's fastest mode is left out: it throws under edits. */
const PROCESSES: ContenderKind[][] = [['original', 'original'], ['bento', 'bento'], ['varnish'], ['nginx']];

let version = 0;

/** Each writer commits its own entry of one list and then invalidates the list, in the contender's own way. */
async function countStaleReads(
  stage: Stage,
  ids: number[],
  servers: Pick<Contender, 'kind' | 'url'>[],
): Promise<[stale: number, text: string]> {
  const [{ kind, url } = { kind: 'taotao', url: '' }] = servers;
  const invalidation = kind === 'varnish' || kind === 'nginx' ? PATH : `/rest/cache/sync/content/${SLOT}`;
  const headers = { authorization: `Bearer ${stage.system.syncToken}`, 'x-refresh': '1' };
  const answered = ids.map(() => 0);
  const until = performance.now() + 1000 * stage.options.runs * stage.options.seconds;
  const counts = { saves: 0, reads: 0, stale: 0 };

  async function write(id: number, index: number): Promise<void> {
    while (performance.now() < until) {
      const saved = ++version;
      await stage.db
        .updateTable('tb_content')
        .set({ title: String(saved) })
        .where('id', '=', id)
        .execute();
      const { statusCode, body } = await request(url + invalidation, { headers });
      await body.dump();
      if (statusCode !== 200) throw new Error(`${kind} answered an invalidation with ${statusCode}`);
      answered[index] = saved;
      counts.saves++;
      // Every contender gets about the same rate of saves, whatever its invalidation takes.
      await new Promise((resolve) => setTimeout(resolve, Math.random() * 40 + (kind === 'taotao' ? 0 : 50)));
    }
  }
  async function read(server: { url: string } | undefined): Promise<void> {
    while (performance.now() < until) {
      const oldestAllowed = [...answered];
      const entries: { title: string }[] = JSON.parse(await bodyOf(server?.url + PATH)).data;
      counts.reads++;
      if (oldestAllowed.some((saved, index) => Number(entries[index]?.title ?? 0) < saved)) counts.stale++;
    }
  }
  await Promise.all([
    ...ids.map(write),
    ...Array.from({ length: READERS }, (_, index) => read(servers[index % servers.length])),
  ]);
  const share = ((100 * counts.stale) / counts.reads).toFixed(2);
  return [counts.stale, `${whole(counts.stale)} of ${whole(counts.reads)} (${share}%), ${whole(counts.saves)} saves`];
}

export async function staleness(stage: Stage): Promise<Row[]> {
  const ids: number[] = [];
  while (ids.length < WRITERS) {
    const { insertId } = await stage.db
      .insertInto('tb_content')
      .values({ category_id: SLOT, title: '0' })
      .executeTakeFirstOrThrow();
    ids.push(Number(insertId));
  }
  const second = await stage.system.addRest();
  const [stale, ours] = await countStaleReads(
    stage,
    ids,
    [stage.rest, second].map(({ url }) => ({ kind: 'taotao', url })),
  );
  await second.kill();

  const work = 'Stale reads under concurrent edits';
  const rows: Row[] = [{ work, ours, target: '0', holds: stale === 0 }];
  for (const kinds of PROCESSES) {
    const [, theirs] = await withContenders(stage, kinds, PATH, (servers) => countStaleReads(stage, ids, servers));
    rows.push({ work, ours: '', against: `${CONTENDER_NAMES[kinds[0] ?? 'bare']}: ${theirs}` });
  }
  return rows;
}
