import { connectDatabase } from '@taotao/database';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../console/browser-fixture.ts';

const fixture = useBrowser({ demo: true, console: false });
const ARMCHAIR = 100_099;

async function openShop(route, options) {
  const page = await fixture.newPage(options);
  await page.goto(`${fixture.system.rests[0].url}/#${route}`);
  return page;
}

const titlesOn = (page) => page.locator('main > .grid h3').allTextContents();
const cardOf = (scope, itemId) => scope.locator(`.card[href$="/${itemId}"]`);
const untilPrice = (scope, price) => scope.locator('.price', { hasText: price }).waitFor();
const shelfOn = (page) => page.getByRole('region', { name: /Today’s picks|今日精选/ });

test('draws the home page from one page request, one shelf and one item list', async () => {
  const page = await openShop('/');
  const featured = page.getByRole('region', { name: 'Featured' });
  await expect.poll(() => titlesOn(page)).toHaveLength(20);
  await expect.poll(() => featured.getByRole('button').count()).toBe(6);
  await expect.poll(() => featured.getByAltText('把家住暖').evaluate((image) => image.naturalWidth)).toBe(1200);
  await expect
    .poll(() => shelfOn(page).locator('.stock').allTextContents())
    .toEqual([...Array(4).fill(expect.stringMatching(/^\d+ in stock$/)), 'Sold out']);
  const requested = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const reads = requested.map((url) => new URL(url).pathname).filter((path) => path.startsWith('/rest/'));
  expect(new Set(reads)).toEqual(new Set(['/rest/item/list', '/rest/page', '/rest/shelf/94']));
  // Each is read once more when the change stream opens.
  expect(reads.length).toBeLessThanOrEqual(6);

  await featured.getByRole('button', { name: '去山野' }).click();
  await featured.getByRole('button', { name: '去山野' }).and(page.locator('[aria-current=true]')).waitFor();
  await page.getByRole('link', { name: 'Next' }).click();
  await expect.poll(async () => (await titlesOn(page))[0]).toBe('27 英寸 4K 显示器 雾蓝');
});

test('leads to an item by keyboard on a phone, with nothing wider than the screen', async () => {
  const page = await openShop('/', { locale: 'zh-CN', viewport: { width: 360, height: 740 } });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await page.getByRole('region', { name: '精选活动' }).waitFor();
  expect(await width()).toBe(360);
  for (const name of ['家居家装', '客厅家具', '云朵布艺单人沙发 杏黄']) {
    await page.getByRole('link', { name }).press('Enter');
    await page.getByRole('heading', { level: 1, name }).waitFor();
    expect(await width()).toBe(360);
  }
  expect(await page.locator('.price').textContent()).toBe('¥1,299.00');
  expect(await page.getByRole('row', { name: '框架' }).getByRole('cell').textContent()).toBe('榉木');
  await page.getByRole('button', { name: '第 2 张图片' }).press('Enter');
  const { data } = await fixture.system.api.get(`/items/${ARMCHAIR}`);
  expect(await page.locator('.gallery > img').getAttribute('src')).toBe(data.image.split(',')[1]);
});

test.each([
  ['phone', { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true }],
  ['desktop', {}],
])('keeps an open page fresh on a %s, behind a CDN that forgets nothing', async (device, options) => {
  const { api, rests, syncToken } = fixture.system;
  // Neither is on the home page's list.
  const [{ id }, unseen] = (await (await fetch(`${rests[0].url}/rest/item/list?page=2`)).json()).data.rows;
  const page = await fixture.newPage(options);
  const press = (name) => page.getByRole('link', { name })[options.hasTouch ? 'tap' : 'click']();
  const copies = new Map();
  const reads = [];
  await page.route(/\/rest\/(?!changes)/, async (route) => {
    const url = route.request().url();
    reads.push(url);
    if (!copies.has(url)) copies.set(url, await (await fetch(url)).text());
    await route.fulfill({ body: copies.get(url), contentType: 'application/json' });
  });

  await page.goto(`${rests[0].url}/#/item/${id}`);
  await page.locator('.offer').waitFor();
  await press('All items');
  await press('Lowest price');
  await api.patch(`/items/${id}`, { price: 1 });
  await untilPrice(cardOf(page, id).and(page.locator(':first-child')), '¥0.01');

  // A new banner and a new price come while the shopper is far down the home page.
  await press(/^Home$/);
  const recent = cardOf(page.getByRole('region', { name: 'Recently viewed' }), id);
  await untilPrice(recent, '¥0.01');
  const card = page.locator('.card').nth(16);
  await card.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await card.focus();
  const place = () => card.evaluate((at) => [Math.round(at.getBoundingClientRect().top), at.matches(':focus')]);
  const before = await place();
  const banner = await api.post('/contents', { categoryId: 89, title: `New on a ${device}` });
  const [first] = (await api.get('/contents?categoryId=89')).data.rows;
  await api.post(`/contents/${banner.data.id}/move`, { beforeId: first.id });
  await page.locator('.banner-tabs :first-child', { hasText: `New on a ${device}` }).waitFor();
  expect(await page.locator('.banner-track').evaluate((track) => track.scrollLeft)).toBe(0);
  expect(await place()).toEqual(before);

  reads.length = 0;
  await api.patch(`/items/${unseen.id}`, { num: unseen.num + 1 });
  await api.patch(`/items/${id}`, { title: `Renamed on a ${device}` });
  await recent.getByText(`Renamed on a ${device}`).waitFor();
  expect(reads.map((url) => new URL(url).pathname)).toEqual(['/rest/item/batch']);

  // Headless Chromium never hides a tab by itself.
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const metrics = () => fetch(`${rests[0].url}/metrics`, { headers: { authorization: `Bearer ${syncToken}` } });
  const streams = async () => /^taotao_change_streams\S* (\d+)/m.exec(await (await metrics()).text())[1];
  await expect.poll(streams).toBe('1');
  await setHidden(true);
  await expect.poll(streams).toBe('0');
  await api.patch(`/items/${id}`, { price: 12_345 });
  await api.delete(`/contents/${banner.data.id}`);
  await setHidden(false);
  await untilPrice(recent, '¥123.45');
  await page.getByRole('button', { name: `New on a ${device}` }).waitFor({ state: 'detached' });
  expect(await place()).toEqual(before);
  // The CDN still has the first price under the item's plain URL.
  await recent.click();
  expect(await page.locator('.offer .price').textContent()).toBe('¥123.45');
});

test('follows a sale on open pages, and counts down by the clock of the shop', async () => {
  const { api } = fixture.system;
  const HOUR_MS = 3_600_000;
  const LAPTOP = 100_093;
  const { id } = (await api.post('/campaigns', { name: 'Flash', endAt: Date.now() + 2 * HOUR_MS })).data;
  await api.post(`/campaigns/${id}/prices`, { prices: [{ itemId: LAPTOP, price: 0 }] });
  await api.post('/contents', { categoryId: 94, title: 'Laptop', itemId: LAPTOP });
  const [home, cheapest] = [await openShop('/', { locale: 'zh-CN' }), await openShop('/products?sort=price')];
  const onShelf = cardOf(shelfOn(home), LAPTOP);
  async function untilShown(price) {
    await untilPrice(onShelf, price);
    await cardOf(cheapest, LAPTOP).waitFor({ state: price === '¥0.00' ? 'visible' : 'detached' });
  }
  await untilShown('¥4,999.00');
  await api.post(`/campaigns/${id}/arm`, {});
  await untilShown('¥0.00');
  expect(await onShelf.ariaSnapshot()).toMatch(/¥0\.00 原价 ¥4,999\.00 优惠至 \d{4}年/);
  expect(await onShelf.locator('s').textContent()).toContain('¥4,999.00');

  // This shopper's clock is a day ahead, and no change reaches the page.
  const alone = await fixture.newPage();
  await alone.clock.install({ time: Date.now() + 24 * HOUR_MS });
  await alone.route('**/rest/changes', (route) => route.fulfill({ status: 204 }));
  await alone.goto(`${fixture.system.rests[0].url}/#/item/${LAPTOP}`);
  const timeLeft = alone.locator('.offer').getByText(/^0(1:5\d|2:00):\d\d left$/);
  const first = await timeLeft.textContent();
  await expect.poll(() => timeLeft.textContent()).not.toBe(first);
  await alone.clock.fastForward(2 * HOUR_MS);
  await expect.poll(() => alone.locator('.offer-price').textContent()).toBe('¥4,999.00');

  await api.post(`/campaigns/${id}/withdraw`, {});
  await untilShown('¥4,999.00');
  // Later than the pages read again for the arming, so that only the start itself can tell them.
  await api.patch(`/campaigns/${id}`, { startAt: Date.now() + 2500 });
  await api.post(`/campaigns/${id}/arm`, {});
  await untilShown('¥0.00');
  await api.patch(`/campaigns/${id}`, { endAt: Date.now() + 2500 });
  await untilShown('¥4,999.00');
  expect(await onShelf.locator('s, .time-left').count()).toBe(0);

  for (const status of [2, 1]) {
    await api.patch(`/items/${LAPTOP}`, { status });
    await onShelf.waitFor({ state: status === 1 ? 'visible' : 'detached' });
  }
});

test("stops the clock at the moment of admin's preview", async () => {
  const { api, admins, apiToken } = fixture.system;
  const { endAt } = (await api.get('/campaigns/1')).data;
  const page = await fixture.newPage({ extraHTTPHeaders: { authorization: `Bearer ${apiToken}` } });
  await page.clock.install();
  await page.goto(`${admins[0].url}/preview/${endAt - 90_061_000}/campaign-1/#/item/100089`);
  await untilPrice(page, '¥449.00');
  await page.clock.runFor(5000);
  expect(await page.locator('.time-left [aria-hidden]').textContent()).toBe('1d 01:01:01 left');
});

test('says when there is nothing to show, and recovers from a failed read', async () => {
  const page = await openShop('/item/1');
  await page.getByText('There is no such item').waitFor();
  await page.route('**/rest/item/list*', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(page.url().replace('/item/1', '/products/9999'));
  await page.getByRole('alert').getByRole('button', { name: 'Try again' }).click();
  await page.getByText('No items here yet').waitFor();
});

test('shows adopted rows without their script, bad links or broken images', async () => {
  const db = connectDatabase({ url: fixture.system.mysql.url });
  onTestFinished(() => db.destroy());
  const script = 'document.title="ran"';
  const html = `<b style="color:red">A&B <3</b><script>${script}</script><img src="x" onerror='${script}'>
    <a href='javascript:${script}'>link</a><style>body{display:none}</style><form><input></form>`;
  const name = '<b>甲|乙</b> & 丙';
  const contents = [
    { category_id: 89, title: '<i>坏图</i>', url: ` JavaScript:${script}`, pic: 'media/missing.jpg' },
    { category_id: 90, title: 'no address', url: 'ad4', pic: '' },
    { category_id: 90 },
    { category_id: 94, title: 'Footer advert' },
  ];
  await db.deleteFrom('tb_content').where('category_id', '=', 94).execute();
  await db.insertInto('tb_content').values(contents).execute();
  await db.insertInto('tb_item_cat').values({ id: 500, parent_id: 0, name, is_parent: 0 }).execute();
  await db
    .insertInto('tb_item')
    .values({ id: 7, title: 'old', sell_point: html, price: 5, num: 0, cid: 500 })
    .execute();
  await db.insertInto('tb_item_desc').values({ item_id: 7, item_desc: html }).execute();
  await db.insertInto('tb_item_param_item').values({ item_id: 7, param_data: '[{"group"' }).execute();
  await fixture.system.api.post('/cache/refresh', {});

  // Without the policy, only the sanitiser stands between these rows and the page.
  const page = await openShop('/', { bypassCSP: true });
  for (const title of ['<i>坏图</i>', 'no address']) {
    expect(await page.locator('.advert', { hasText: title }).getAttribute('href')).toBeNull();
  }
  await page.waitForFunction(() => performance.getEntriesByType('resource').some((each) => /shelf/.test(each.name)));
  await expect.poll(() => titlesOn(page)).toHaveLength(20);
  expect(await shelfOn(page).count()).toBe(0);
  await page.getByRole('link', { name }).click();
  await expect.poll(() => page.locator('.card p').allInnerTexts()).toEqual(['A&B <3 link']);
  await page.locator('.card').click();
  await page.getByRole('heading', { name: 'Description' }).waitFor();
  expect(await page.locator('.html b[style]').allTextContents()).toEqual(['A&B <3', 'A&B <3']);
  expect(await page.locator('.html :is(script, style, form, input, [onerror], [href])').count()).toBe(0);
  await expect.poll(() => page.title()).toBe('old - Taotao');
});
