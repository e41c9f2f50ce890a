import { connectDatabase } from '@taotao/database';
import { describe, expect, it, vi } from 'vitest';
import { useBrowser } from './browser-fixture.ts';
import { answer, button, chooseAction, field, retype, saveForm } from './console-steps.ts';

vi.setConfig({ testTimeout: 90_000 });
const browser = useBrowser({});
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, locale: 'zh-CN' };
const LAPTOP = { viewport: { width: 1024, height: 768 } };
const SURPRISE = 'This changes what shoppers see';
const startAt = Date.parse('2099-11-11T20:00+08:00');

const read = async (path) => (await browser.system.api.get(path)).data;
const create = async (path, body) => (await browser.system.api.post(path, body)).data;
const patch = (path, body) => browser.system.api.patch(path, body);
const listed = (page, kind) => page.getByRole('group', { name: kind }).getByRole('listitem').allInnerTexts();

/** A slot with these published entries, or drafts where the title says so. */
async function newSlot(name, ...titles) {
  const { id } = await create('/content-categories', { name });
  const ids = [];
  for (const title of titles) {
    const status = /Draft|草稿/.test(title) ? 'draft' : 'published';
    ids.push((await create('/contents', { categoryId: id, title, status })).id);
  }
  async function onShow() {
    const response = await fetch(`${browser.system.rests[0].url}/rest/content/list/${id}`);
    return (await response.json()).data.map(({ title }) => title);
  }
  return { id, ids, onShow };
}

describe('a restore', () => {
  it('keeps a draft a draft in its new slot, and says what ticking more would show', async () => {
    const [old, slot] = [await newSlot('Old slot', 'Spring'), await newSlot('New slot')];
    const path = `/contents/${old.ids[0]}`;
    await patch(path, { title: 'Summer', status: 'draft', categoryId: slot.id, startAt });
    const page = await browser.openConsole(`/content/${slot.id}`, LAPTOP);
    await chooseAction(page, 'Summer', 'History');
    await button(page, 'Restore this version').dblclick();
    const dialog = page.getByRole('dialog', { name: 'What should be restored?' });

    await field(dialog, 'Restore its status').click();
    await expect.poll(() => listed(page, 'Appears')).toEqual(['Spring\nNew slot · From 2099-11-11 20:00']);
    await field(dialog, 'Restore its time window').click();
    await field(dialog, 'Restore its place').click();
    await expect.poll(() => listed(page, 'Appears')).toEqual(['Spring\nOld slot · From now on']);

    for (const ticked of await dialog.getByRole('checkbox').all()) await ticked.click();
    await expect.poll(() => listed(page, 'Appears')).toEqual([]);
    await answer(page, 'What should be restored?', 'Restore');
    expect(await read(path)).toMatchObject({ title: 'Spring', status: 'draft', categoryId: slot.id, startAt });
  });

  it('of a version that differs only in its status waits for that to be ticked', async () => {
    const slot = await newSlot('首页大广告', '双十一');
    await patch(`/contents/${slot.ids[0]}`, { status: 'draft' });
    const page = await browser.openConsole(`/content/${slot.id}`, PHONE);
    await button(page, '“双十一”的操作').tap();
    await page.getByRole('menuitem', { name: '历史' }).tap();
    await button(page, '恢复到此版本').tap();
    await page.getByText('请勾选要恢复的项').waitFor();
    expect(await button(page, '恢复').isDisabled()).toBe(true);

    await field(page, '恢复状态').tap();
    await expect.poll(() => listed(page, '将出现在商城')).toEqual(['双十一\n首页大广告 · 从现在起']);
    await button(page, '恢复').tap();
    await expect.poll(slot.onShow).toEqual(['双十一']);
  });
});

describe('a campaign', () => {
  it('asks before it takes a live entry off the shop, and names the slot that is left empty', async () => {
    const slot = await newSlot('首页大广告', '在售');
    await create('/campaigns', { name: '未启用的活动' });
    const page = await browser.openConsole(`/content/${slot.id}`, PHONE);
    await button(page, '“在售”的操作').tap();
    await page.getByRole('menuitem', { name: '加入活动' }).tap();
    await button(page.getByRole('listitem').filter({ hasText: '未启用的活动' }), '添加').tap();
    await expect.poll(() => listed(page, '将从商城消失')).toEqual(['在售\n首页大广告 · 从现在起']);
    expect(await listed(page, '看不到任何内容')).toEqual(['首页大广告 · 从现在起']);
    await answer(page, '此操作会改变顾客看到的内容', '取消');
    expect(await slot.onShow()).toEqual(['在售']);
  });

  it('that runs asks before it publishes a draft, moves it or lets it go', async () => {
    const slot = await newSlot('Banners', 'Always', 'Draft');
    const { id } = await create('/campaigns', { name: 'Running' });
    await create(`/campaigns/${id}/arm`);
    const page = await browser.openConsole(`/campaigns/${id}`);
    await button(page, 'Add entries').click();
    await field(page, 'Select Draft').click();
    await button(page, 'Add 1 entry').dblclick();
    await expect.poll(() => listed(page, 'Appears')).toEqual(['Draft\nBanners · From now on']);
    expect(await slot.onShow()).toEqual(['Always']);
    await answer(page, SURPRISE, 'Go ahead');
    await expect.poll(slot.onShow).toEqual(['Always', 'Draft']);

    await chooseAction(page, 'Draft', 'Take out of the campaign');
    await expect.poll(() => listed(page, 'Disappears')).toEqual(['Draft\nBanners · From now on']);
    await answer(page, SURPRISE, 'Cancel');

    await button(page, 'Rename or move').click();
    await retype(field(page, 'Starts'), '2099-11-11 20:00');
    await button(page, 'Save').click();
    await expect
      .poll(() => listed(page, 'another place, time or price'))
      .toEqual(['Draft\nBefore: Banners · From now on\nAfter: Banners · From 2099-11-11 20:00']);
    await answer(page, SURPRISE, 'Go ahead');
    await expect.poll(slot.onShow).toEqual(['Always']);
  });

  it('that is not armed takes a draft with no question, and previews without the other drafts', async () => {
    await create('/content-categories', { id: 89, name: 'Home' });
    for (const title of ['Planned', 'Unrelated']) await create('/contents', { categoryId: 89, title, status: 'draft' });
    const { id } = await create('/campaigns', { name: 'Later', startAt });
    const page = await browser.openConsole(`/campaigns/${id}`, LAPTOP);
    await button(page, 'Add entries').click();
    await field(page, 'Select Planned').click();
    await button(page, 'Add 1 entry').click();
    await button(page, 'Actions for Planned').waitFor();

    await page.getByRole('main').getByRole('link', { name: 'Preview' }).click();
    const shop = page.frameLocator('iframe');
    await shop.getByText('Planned').first().waitFor();
    expect(await shop.getByText('Unrelated').count()).toBe(0);
  });
});

it('deletes five ticked entries as one change, whose one Undo names what comes back', async () => {
  const titles = ['One', 'Two', 'Three', 'Four', 'Draft five'];
  const slot = await newSlot('Five', ...titles);
  const before = (await read('/changes')).total;
  const page = await browser.openConsole(`/content/${slot.id}`);
  await field(page, 'Select all').click();
  await button(page, 'Delete').click();
  await expect.poll(() => listed(page, 'nothing here')).toEqual(['Five · From now on']);
  await answer(page, 'Delete 5 entries?', 'Delete');
  await page.getByText('No entries yet').waitFor();
  expect((await read('/changes')).total).toBe(before + 1);

  await page.getByRole('link', { name: 'History' }).click();
  await button(page, 'Undo').first().click();
  const comingBack = async () => (await listed(page, 'Appears')).map((text) => text.split('\n')[0]).sort();
  await expect.poll(comingBack).toEqual(['Four', 'One', 'Three', 'Two']);
  await answer(page, 'Undo this change?', 'Undo');
  await expect.poll(slot.onShow).toEqual(titles.slice(0, 4));
});

describe('beside another writer', () => {
  async function openItems(options, ...titles) {
    const { id: cid } = await create('/item-categories', { name: 'Tea' });
    const ids = [];
    for (const title of titles) ids.push((await create('/items', { title, price: 100, num: 100, cid })).id);
    const page = await browser.openConsole(`/items?cid=${cid}`, options);
    await button(page, titles[0]).waitFor();
    return { page, ids };
  }

  /** One sale through the API, and one by SQL. */
  async function sell(id, left) {
    await patch(`/items/${id}`, { num: left + 1 });
    const db = connectDatabase({ url: browser.system.mysql.url });
    await db.updateTable('tb_item').set({ num: left }).where('id', '=', id).execute();
    await db.destroy();
  }

  it('edits, takes off sale and deletes an item whose stock moves, and shows a conflict of the same field', async () => {
    const {
      page,
      ids: [id],
    } = await openItems(LAPTOP, 'Green');
    const path = `/items/${id}`;
    await button(page, 'Green').click();
    await retype(field(page, 'Title'), 'Jade');
    await sell(id, 90);
    await saveForm(page);
    expect(await read(path)).toMatchObject({ title: 'Jade', num: 90 });

    await button(page, 'Jade').click();
    await retype(field(page, 'Stock'), '200');
    await sell(id, 80);
    await button(page, 'Save').click();
    await page.getByText('Someone else saved this').waitFor();
    await button(page, 'Use theirs').click();
    await saveForm(page);

    await button(page, 'Actions for Jade').click();
    await sell(id, 70);
    await page.getByRole('menuitem', { name: 'Take off sale' }).click();
    await expect.poll(() => read(path)).toMatchObject({ status: 2, num: 70 });

    await chooseAction(page, 'Jade', 'Delete');
    await sell(id, 60);
    await answer(page, 'Delete “Jade”?', 'Delete');
    await expect.poll(() => read(path)).toMatchObject({ status: 3, num: 60 });
  });

  it('leaves a ticked item deleted if it was deleted meanwhile, and says so', async () => {
    const { page, ids } = await openItems(PHONE, '绿茶', '红茶');
    await field(page, '选择“绿茶”').tap();
    await field(page, '选择“红茶”').tap();
    await browser.system.api.delete(`/items/${ids[1]}`);
    await button(page, '下架').tap();
    await page.getByText('已修改 2 件中的 1 件').waitFor();
    expect(await Promise.all(ids.map(async (id) => (await read(`/items/${id}`)).status))).toEqual([2, 3]);
  });
});
