import { assertSameBodies, bodyOf, race } from '../measure.ts';
import { CONTENDER_NAMES, type ContenderKind, withContenders } from '../peers/start-contender.ts';
import { type Row, ratioRow } from '../report.ts';
import type { Stage } from '../stage.ts';

export const BANNER_SLOT = 89;
export const BANNERS = `/rest/content/list/${BANNER_SLOT}`;
const MENU = '/rest/itemcat/all';
const PEERS: ContenderKind[] = ['original', 'bento', 'bentoFastest', 'varnish', 'nginx', 'bare'];

const kilobytes = (text: string): string => `${(Buffer.byteLength(text) / 1000).toFixed(1)} KB`;

function raceOnePath(
  stage: Stage,
  title: string,
  path: string,
  targets: Partial<Record<ContenderKind, number>>,
): Promise<Row[]> {
  return withContenders(stage, ['taotao', ...PEERS], path, async (contenders) => {
    await assertSameBodies(contenders, [path]);
    const perSecond = await race(stage, contenders, () => ({ paths: [path] }));
    await assertSameBodies(contenders, [path]);
    const work = `${title} (${kilobytes(await bodyOf(stage.rest.url + path))})`;
    const rates = contenders.map(({ kind }, index): [string, number] => [CONTENDER_NAMES[kind], perSecond[index] ?? 0]);
    return PEERS.map((kind, index) => ({
      ...ratioRow(work, perSecond[0] ?? 0, rates[index + 1] ?? ['', 0], targets[kind]),
      rates: index === 0 ? rates : undefined,
    }));
  });
}

export function warmContent(stage: Stage): Promise<Row[]> {
  const targets = { original: 2.7, bento: 2.5, bentoFastest: 1.7, varnish: 1.1, bare: 0.92 };
  return raceOnePath(stage, 'Warm content list', BANNERS, targets);
}

export async function warmMenu(stage: Stage): Promise<Row[]> {
  await stage.largeShop();
  return raceOnePath(stage, 'Warm menu', MENU, { original: 15, bento: 10, bentoFastest: 3 });
}

export async function homePage(stage: Stage): Promise<Row[]> {
  const slots = [BANNER_SLOT, ...(await stage.largeShop()).slots.slice(0, 9)];
  const page = `/rest/page?content=${slots}&menu=1&areas=1`;
  const parts = [...slots.map((id) => `/rest/content/list/${id}`), MENU, '/rest/area/list'];
  return withContenders(stage, ['taotao', 'nginx'], BANNERS, async (contenders) => {
    await assertSameBodies(contenders, parts, true);
    const whole = await bodyOf(stage.rest.url + page, true);
    for (const part of parts) {
      const { data } = JSON.parse(await bodyOf(stage.rest.url + part));
      if (!whole.includes(JSON.stringify(data))) throw new Error(`the page lacks ${part}`);
    }
    const [pages = 0, requests = 0] = await race(stage, contenders, ({ kind }) => ({
      paths: kind === 'taotao' ? [page] : parts,
      gzip: true,
    }));
    const nginx: [string, number] = [`nginx, ${parts.length} URLs`, requests / parts.length];
    const row = ratioRow(`Home page views (${kilobytes(whole)} before gzip)`, pages, nginx, 8);
    return [{ ...row, rates: [[CONTENDER_NAMES.taotao, pages], nginx] }];
  });
}
