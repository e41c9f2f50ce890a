import { beforeAll, expect, it } from 'vitest';
import { useBrowser } from './browser-fixture.ts';

const browser = useBrowser();
const FORMS = ['content/89', 'items', 'templates', 'users'];
let routes: string[];

beforeAll(async () => {
  const { api } = browser.system;
  await api.post('/users', { username: 'a.rather.long.name@shop.example', role: 'editor', password: 'long enough 1' });
  await api.post('/tokens', {
    name: 'Stock feed of the northern warehouse',
    role: 'editor',
    expiresAt: Date.now() + 86_400_000,
  });
  const entry = (await api.post('/contents', { categoryId: 89, title: '双十一主会场', status: 'draft' })).data;
  const window = { startAt: Date.now() + 86_400_000, endAt: Date.now() + 172_800_000 };
  const { id } = (await api.post('/campaigns', { name: '双十一', ...window, entryIds: [entry.id] })).data;
  await api.post(`/campaigns/${id}/prices/rule`, { filter: { search: '手机' }, percentOfList: 25 });
  const pages =
    'content content/89 campaigns preview items categories templates areas history cache users tokens audit';
  routes = [...pages.split(' '), `campaigns/${id}`, `campaigns/${id}?tab=prices`];
});

/** The controls that lie beyond the right edge of the window, or of a box that clips or scrolls them. */
function cutOff() {
  return [
    ...document.querySelectorAll(':is(main, [role=dialog]) :is(button, a, input, .ant-segmented, .state-badge, time)'),
  ]
    .filter((control) => control.checkVisibility({ opacityProperty: true }) && !control.closest('.ellipsis'))
    .filter((control) => {
      const { right } = control.getBoundingClientRect();
      for (let box = control.parentElement; box; box = box.parentElement) {
        if (getComputedStyle(box).overflowX !== 'visible' && right > box.getBoundingClientRect().right + 1) return true;
      }
      return right > innerWidth;
    })
    .map((control) => control.ariaLabel ?? control.textContent);
}

function clippedTitles() {
  return [...document.querySelectorAll('.row-title, .row-title > span')]
    .filter((title) => title.scrollHeight > title.clientHeight || title.scrollWidth > title.clientWidth)
    .map((title) => title.textContent);
}

async function expectWhole(page, message) {
  for (const width of [390, 1024, 1440]) {
    await page.setViewportSize({ width, height: 844 });
    for (const faults of [cutOff, clippedTitles]) {
      await expect.poll(() => page.evaluate(faults), { message: `${message} at ${width} px` }).toEqual([]);
    }
  }
}

it.each(['en-GB', 'zh-CN'])(
  'cuts off no control and no title, at any width, in %s',
  { timeout: 180_000 },
  async (locale) => {
    const page = await browser.openConsole('/nowhere', { locale });
    for (const route of routes) {
      await page.getByRole('main').locator('.empty-state a').waitFor();
      await page.evaluate((hash) => location.assign(hash), `#/${route}`);
      await page.locator('h1').waitFor();
      await expect.poll(() => page.locator('.loading-state').count()).toBe(0);
      if (route === 'history') {
        await page.locator('.ant-table-row-expand-icon').first().click();
        await page.locator('.difference-table').first().waitFor();
      }
      await expectWhole(page, route);
      if (FORMS.includes(route)) {
        await page.locator('.page-header .ant-btn-primary').click();
        await page.getByRole('dialog').locator('input:focus').waitFor();
        await expectWhole(page, `the form of ${route}`);
        await page.keyboard.press('Escape');
        await page.getByRole('dialog').waitFor({ state: 'detached' });
      }
      await page.goBack();
    }
  },
);
