import { connectDatabase } from '@taotao/database';
import { describe, expect, it, vi } from 'vitest';
import { useBrowser } from './browser-fixture.ts';
import { answer, button, field, saveForm } from './console-steps.ts';

const browser = useBrowser({});
vi.setConfig({ testTimeout: 90_000 });
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, locale: 'zh-CN' };

const read = async (path) => (await browser.system.api.get(path)).data;
const create = async (path, body) => (await browser.system.api.post(path, body)).data;

async function inDatabase(run) {
  const db = connectDatabase({ url: browser.system.mysql.url });
  await run(db).finally(() => db.destroy());
}

async function newUser(username, role = 'editor') {
  const credentials = { username, password: 'long enough 1' };
  return { credentials, ...(await create('/users', { ...credentials, role })) };
}

async function newSlot(status, ...titles) {
  const { id } = await create('/content-categories', { name: 'Slot' });
  for (const title of titles) await create('/contents', { categoryId: id, title, status });
  return { id, entries: async () => (await read(`/contents?categoryId=${id}`)).rows };
}

async function centreOf(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

describe('ticked items', () => {
  async function openItems(count, options) {
    const { id: cid } = await create('/item-categories', { name: 'Phones' });
    const rows = Array.from({ length: count }, (_, n) => ({
      id: cid * 100 + n,
      cid,
      title: `QA 手机 ${n + 1} Pro`,
      price: 100,
      num: 1,
    }));
    await inDatabase((db) => db.insertInto('tb_item').values(rows).execute());
    const titles = async (status) => (await read(`/items?cid=${cid}&status=${status}`)).rows.map(({ title }) => title);
    return { page: await browser.openConsole(`/items?cid=${cid}`, options), titles };
  }

  it('are all but one after “Select all” and one untick, on every page', async () => {
    const { page, titles } = await openItems(73, { viewport: { width: 1024, height: 768 } });
    await field(page, 'Select QA 手机 73 Pro').click();
    await button(page, 'Select all 73 items').click();
    await field(page, 'Select QA 手机 72 Pro').click();
    await page.getByText('72 items selected').waitFor();
    await page.locator('.ant-pagination-next').click();
    await field(page, 'Select QA 手机 43 Pro').click();
    await page.getByText('71 items selected').waitFor();

    await button(page, 'Take off sale').click();
    await answer(page, 'Take off sale: 71 items?', 'Take off sale');
    await expect.poll(() => titles(1)).toEqual(['QA 手机 72 Pro', 'QA 手机 43 Pro']);
  });

  it('have their actions in sight on a phone, however long the list', async () => {
    const { page } = await openItems(20, PHONE);
    await page.getByRole('checkbox').nth(1).tap();
    const { y, height } = await button(page, '删除').boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  });

  it('are gathered over several searches, by touch', async () => {
    const { page, titles } = await openItems(3, PHONE);
    await field(page, '选择“QA 手机 1 Pro”').tap();
    await field(page, '搜索标题或商品 ID').tap();
    await page.keyboard.type('pro 3');
    await field(page, '选择“QA 手机 1 Pro”').waitFor({ state: 'detached' });
    await field(page, '选择“QA 手机 3 Pro”').tap();
    await button(page, '下架').tap();
    await expect.poll(() => titles(2)).toEqual(['QA 手机 3 Pro', 'QA 手机 1 Pro']);
  });
});

it('finds a category by several words', async () => {
  await create('/item-categories', { name: 'Green loose tea' });
  const page = await browser.openConsole('/templates');
  await field(page, 'Category').pressSequentially('tea green');
  await page.getByText('Green loose tea').waitFor();
  await page.getByRole('link', { name: 'Categories' }).click();
  await field(page, 'Search categories').pressSequentially('tea green');
  await expect.poll(() => page.locator('.tree-row .ellipsis').allTextContents()).toEqual(['Green loose tea']);
});

it('acts once on a double click, whatever is under the pointer by its second half', async () => {
  const slot = await newSlot('draft', 'One', 'Two');
  await create('/contents', { categoryId: slot.id, title: 'Live' });
  const page = await browser.openConsole(`/content/${slot.id}`);
  async function doubleClick(target, between) {
    await page.mouse.click(...(await centreOf(target)));
    await between.waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  const writes = [];
  page.on('request', (request) => request.method() !== 'GET' && writes.push(request.postData()));

  await field(page, 'Select One').dblclick();
  await doubleClick(button(page, 'Publish'), button(page, 'Make a draft'));
  await button(page, 'Actions for Two').click();
  await doubleClick(page.getByRole('menuitem', { name: 'Duplicate' }), button(page, 'Two (copy)'));
  // This lands on the mask of the form that the first half opened.
  await doubleClick(button(page, 'Live').locator('strong').first(), field(page, 'Subtitle'));
  await field(page, 'Subtitle').pressSequentially('Still open');
  await saveForm(page);

  expect(writes.filter((body) => body?.includes('"draft"'))).toEqual([]);
  const states = Object.fromEntries((await slot.entries()).map(({ title, status }) => [title, status]));
  expect(states).toEqual({ One: 'published', Two: 'draft', 'Two (copy)': 'draft', Live: 'published' });
});

it('acts once on a double tap', async () => {
  const slot = await newSlot('draft', 'One');
  const page = await browser.openConsole(`/content/${slot.id}`, PHONE);
  const [x, y] = await centreOf(field(page, '选择“One”'));
  const touch = await page.context().newCDPSession(page);
  // Sent together, so that a busy machine cannot part them into two single taps.
  const send = (type) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchEnd' ? [] : [{ x, y }] });
  await Promise.all(['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].map(send));
  await button(page, '发布').tap();
  await expect.poll(async () => (await slot.entries())[0].status).toBe('published');
});

it('leaves an entry where it was if it is dropped outside its list', async () => {
  const slot = await newSlot('published', 'One', 'Two', 'Three');
  const page = await browser.openConsole(`/content/${slot.id}`);
  async function drag(title, target) {
    const to = await centreOf(target);
    await button(page, `Reorder ${title}`).hover();
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 10 });
    await page.locator('.dragged-entry').waitFor();
    await page.mouse.move(to[0] + 1, to[1], { steps: 2 });
    await page.mouse.up();
    await page.locator('.dragged-entry').waitFor({ state: 'detached' });
  }
  await drag('Three', page.getByRole('heading', { level: 1 }));
  await drag('Two', button(page, 'One'));
  await expect.poll(async () => (await slot.entries()).map(({ title }) => title)).toEqual(['Two', 'One', 'Three']);
});

describe('a window', () => {
  it('saves as nobody else after a second sign-in in its browser, and keeps its input', async () => {
    const [ann, bob] = [await newUser('ann'), await newUser('bob')];
    const page = await browser.openConsole('/areas', { as: ann.credentials });
    await button(page, 'New area').click();
    await field(page, 'Name').pressSequentially('Harbour');
    // The save gets there before any poll does.
    await page.route(
      '**/api/areas',
      async (route) => {
        await page.request.post(`${browser.system.admins[0].url}/api/session`, { data: bob.credentials });
        const { cookie: _, ...headers } = await route.request().allHeaders();
        await route.fulfill({ response: await route.fetch({ headers }) });
      },
      { times: 1 },
    );
    await page.keyboard.press('Enter');
    await page.getByText('bob has signed in in this browser').waitFor();
    expect((await read('/areas')).total).toBe(0);

    await page.locator('[type=password]:focus').pressSequentially(ann.credentials.password);
    await page.keyboard.press('Enter');
    await page.getByText('Saved and live').waitFor();
    expect((await read('/changes')).rows[0]).toMatchObject({ actor: 'ann', label: 'Harbour' });
  });

  it('follows a change of role', async () => {
    const user = await newUser('promoted', 'viewer');
    const page = await browser.openConsole('/areas', { as: user.credentials });
    await page.getByRole('heading', { name: 'Areas' }).waitFor();
    await browser.system.api.patch(`/users/${user.id}`, { role: 'editor' });
    await button(page, 'New area').waitFor();
  });

  it("leads from a preview's address through the sign-in to that preview", async () => {
    const { admins, operator } = browser.system;
    const page = await browser.newPage(PHONE);
    await page.goto(`${admins[0].url}/preview/1920556800000/drafts/`);
    await field(page, '用户名').pressSequentially(operator.username);
    await field(page, '密码').pressSequentially(operator.password);
    await button(page, '登录').tap();
    expect(await page.locator('iframe').getAttribute('src')).toBe('preview/1920556800000/drafts/');
  });
});

it('keeps the page while admin is away, and then asks for a new password twice', async () => {
  const { credentials } = await newUser('forgetful');
  const page = await browser.openConsole('/history', { as: credentials });
  async function openDialog() {
    await button(page, 'forgetful').click();
    await page.getByRole('menuitem', { name: 'Change password' }).click();
  }
  await page.getByRole('table').waitFor();
  await page.context().setOffline(true);
  await openDialog();
  await button(page.getByRole('dialog'), 'Try again').click();
  await page.getByRole('dialog').getByText('The server does not answer').waitFor();
  expect(await page.locator('h1').textContent()).toBe('History');
  await page.context().setOffline(false);
  await Promise.all([page.waitForEvent('load'), button(page.getByRole('dialog'), 'Try again').click()]);

  await openDialog();
  await field(page, 'Current password').pressSequentially(credentials.password);
  await field(page, 'New password').pressSequentially('a better one 2');
  await field(page, 'New password again').pressSequentially('a better one ');
  await page.keyboard.press('Enter');
  await page.getByText('The two passwords differ').waitFor();
  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  await page.getByText('Password changed').waitFor();
});

it('says to restore a deleted slot before its entry', async () => {
  const slot = await newSlot('draft', 'Orphan');
  await browser.system.api.delete(`/contents/${(await slot.entries())[0].id}`);
  await browser.system.api.delete(`/content-categories/${slot.id}`);
  const page = await browser.openConsole('/history');
  await button(page.getByRole('row').filter({ hasText: /Deleted.*Orphan/ }), 'Undo').click();
  await page.getByText('Slot “Slot” is deleted. Restore it from the history first').waitFor();
});

it('covers the cause of a long wait with no notice', async () => {
  const { rests } = browser.system;
  const page = await browser.openConsole('/areas', PHONE);
  await rests[0].kill();
  await button(page, '新建区域').tap();
  await field(page, '名称').pressSequentially('码头');
  await button(page, '保存').tap();
  const notice = page.getByText('已保存，正在生效');
  const { y, height } = await notice.boundingBox();

  await inDatabase((db) =>
    db
      .updateTable('tt_outbox')
      .set({ created_at: Date.now() - 10_000 })
      .execute(),
  );
  expect((await page.getByText('无法连接前台服务').boundingBox()).y).toBeGreaterThan(y + height);
  await notice.waitFor({ state: 'hidden' });
  await rests[0].restart();
});
