import { expect, it, vi } from 'vitest';
import { useBrowser } from './browser-fixture.ts';
import { answer, button, chooseAction, field, retype, saveForm } from './console-steps.ts';

vi.setConfig({ testTimeout: 90_000 });
const browser = useBrowser({});
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, locale: 'zh-CN' };

const create = async (path, body) => (await browser.system.api.post(path, body)).data;

/** A category with an item for each price in fen, and a campaign. */
async function newShop(name, prices, window = {}) {
  const cid = (await create('/item-categories', { name })).id;
  const ids = [];
  for (const [title, price] of Object.entries(prices))
    ids.push((await create('/items', { title, price, num: 9, cid })).id);
  const campaignId = (await create('/campaigns', { name: `${name} sale`, ...window })).id;
  async function pricesInShop() {
    const response = await fetch(`${browser.system.rests[0].url}/rest/item/batch?ids=${ids}`);
    return (await response.json()).data.map(({ price }) => price);
  }
  return { ids, campaignId, pricesInShop };
}

/** The price on an item's page of the storefront, and the one that is struck through. */
const priceTags = (shop) => () => shop.locator('main :is(.price, s.list-price)').allInnerTexts();

it('builds a sale from a spreadsheet, previews it, arms it, and the open storefront changes', async () => {
  const { ids, campaignId, pricesInShop } = await newShop('Kitchen', { Kettle: 19_900, Toaster: 30_000, Mug: 2500 });
  const [kettle, toaster] = ids;
  const shopper = await browser.newPage();
  await shopper.goto(`${browser.system.rests[0].url}/#/item/${kettle}`);
  const listPrice = ['¥199.00'];
  const onSale = ['¥149.50', expect.stringContaining('¥199.00')];
  await expect.poll(priceTags(shopper)).toEqual(listPrice);

  const page = await browser.openConsole(`/campaigns/${campaignId}`);
  await page.getByText('Sale prices (0)').click();
  await button(page, 'Import').click();
  const buffer = Buffer.from(`Item ID,Sale price\n${kettle},149.50\n${toaster},24\n`);
  await page.locator('input[type=file]').setInputFiles({ name: 'sale.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Import 2 prices').click();
  await page.getByText('The import is saved').waitFor();
  await page.keyboard.press('Escape');

  // The warning leads to the slip in the file.
  await page.getByRole('listitem').filter({ hasText: 'Over 70% off: 1 item' }).getByRole('link').click();
  await button(page, 'Kettle').waitFor({ state: 'hidden' });
  await button(page, 'Toaster').click();
  await retype(field(page, 'Price that shoppers pay'), '240');
  await page.getByRole('dialog').getByText('20% off').waitFor();
  await saveForm(page);
  await page.getByText('no price looks wrong').waitFor();

  await page.getByRole('link', { name: 'Preview' }).last().click();
  const preview = page.frameLocator('iframe');
  await preview.getByRole('link', { name: 'Kettle' }).first().click();
  await expect.poll(priceTags(preview)).toEqual(onSale);
  expect(await pricesInShop()).toEqual([19_900, 30_000, 2500]);

  await page.goto(`${browser.system.admins[0].url}/#/campaigns/${campaignId}`);
  await button(page, 'Arm').click();
  await page.getByText('This puts 2 sale prices in the shop').waitFor();
  await answer(page, 'Arm “Kitchen sale”?', 'Arm');
  await expect.poll(priceTags(shopper)).toEqual(onSale);
  expect(await pricesInShop()).toEqual([14_950, 24_000, 2500]);

  // The item list leads back to the campaign.
  await page.getByRole('link', { name: 'Items' }).click();
  const row = page.getByRole('row').filter({ hasText: 'Kettle' }).filter({ hasText: 'Sale now' });
  expect(await row.innerText()).toMatch(/¥149\.50\s+¥199\.00/);
  await row.getByRole('link', { name: 'Kitchen sale' }).click();
  await button(page, 'Withdraw').click();
  await answer(page, 'Withdraw “Kitchen sale”?', 'Withdraw');
  await expect.poll(priceTags(shopper)).toEqual(listPrice);
});

it('prices a category in 折 on a phone, and asks before a doubtful price goes live', async () => {
  const { campaignId, pricesInShop } = await newShop('茶具', { 茶壶: 10_000, 茶杯: 1999, 茶盘: 5000 });
  await browser.system.api.post(`/campaigns/${campaignId}/arm`);
  const page = await browser.openConsole(`/campaigns/${campaignId}?tab=prices`, PHONE);
  await button(page, '添加活动价').tap();
  await page.getByRole('combobox').last().pressSequentially('茶具');
  await page.keyboard.press('Enter');
  await button(page, '选择全部 3 件商品').tap();
  await field(page, '选择“茶盘”').tap();
  await button(page, '设置价格…').tap();

  // 85 could be meant as 8.5折 or as 85% off.
  const dialog = page.getByRole('dialog', { name: '2 件商品的活动价' });
  await dialog.getByText('顾客立即按新价格购买').waitFor();
  await field(dialog, '打几折').and(page.locator(':focus')).pressSequentially('85');
  await dialog.locator('.ant-form-item-has-error').waitFor();
  expect(await button(dialog, '保存并生效').isDisabled()).toBe(true);
  await retype(field(dialog, '打几折'), '8.5');
  expect(await dialog.getByRole('row', { name: /茶杯.*8\.5折/ }).innerText()).toMatch(/¥19\.99.*¥16\.99/s);
  expect(await pricesInShop()).toEqual([10_000, 1999, 5000]);
  await button(dialog, '保存并生效').tap();
  await page.getByText('已保存并生效').waitFor();
  expect(await pricesInShop()).toEqual([8500, 1699, 5000]);

  // An amount off leaves out what costs less.
  await field(page, '选择“茶壶”').tap();
  await button(page, '选择全部 2 件商品').tap();
  await button(page, '修改价格').tap();
  await dialog.getByText('立减', { exact: true }).tap();
  await field(dialog, '每件立减').pressSequentially('90');
  await dialog.getByText('1 件商品的原价低于立减金额').waitFor();
  await button(dialog, '保存并生效').tap();
  const question = page.getByRole('dialog', { name: '这些价格将直接生效' });
  await question.getByText('1 件商品低于 3 折').waitFor();
  await button(question, '取消').tap();
  await question.waitFor({ state: 'hidden' });
  expect(await pricesInShop()).toEqual([8500, 1699, 5000]);
  await button(dialog, '保存并生效').tap();
  await button(question, '仍要继续').tap();
  await expect.poll(pricesInShop).toEqual([1000, 1699, 5000]);
});

it('asks before a price goes live if someone has armed the campaign meanwhile', async () => {
  const { ids, campaignId, pricesInShop } = await newShop('Desk', { Lamp: 8000 });
  await create(`/campaigns/${campaignId}/prices`, { prices: [{ itemId: ids[0], price: 7000 }] });
  const page = await browser.openConsole(`/campaigns/${campaignId}`);
  await button(page, 'Lamp').click();
  await retype(field(page, 'Price that shoppers pay'), '60');
  await page.getByRole('dialog').getByText('25% off').waitFor();
  await browser.system.api.post(`/campaigns/${campaignId}/arm`);
  await page.keyboard.press('Enter');
  await answer(page, 'This changes what shoppers see', 'Cancel');
  expect(await pricesInShop()).toEqual([7000]);
});

it('picks an entry’s item by keyboard, and names rows in the history after they are gone', async () => {
  const { ids, campaignId } = await newShop('Garden', { Spade: 4000, Rake: 6000 });
  const slot = await create('/content-categories', { name: 'Shelf' });
  const page = await browser.openConsole(`/content/${slot.id}`);
  await button(page, 'New entry').click();
  await field(page, 'Item').pressSequentially(String(ids[1]));
  await page.getByRole('option', { name: 'Spade' }).waitFor({ state: 'hidden' });
  await page.getByRole('option', { name: /Rake.*¥60\.00/ }).waitFor();
  await page.keyboard.press('Enter');
  expect(await field(page, 'Title').inputValue()).toBe('Rake');
  await retype(field(page, 'Title'), 'Pick of the week');
  await saveForm(page);
  await button(page, /^Pick of the week.*Rake.*¥60\.00/).waitFor();
  const { api } = browser.system;
  const [entry] = (await api.get(`/contents?categoryId=${slot.id}`)).data.rows;
  expect(entry.itemId).toBe(ids[1]);
  await button(page, /^Pick of the week/).click();
  await field(page, 'Item').press('Tab');
  await page.keyboard.press('Enter');
  await saveForm(page);
  expect((await api.get(`/contents/${entry.id}`)).data.itemId).toBeNull();

  await api.patch(`/campaigns/${campaignId}`, { entryIds: [entry.id] });
  await api.post(`/campaigns/${campaignId}/prices`, { prices: [{ itemId: ids[0], price: 3000 }] });
  await page.goto(`${browser.system.admins[0].url}/#/campaigns/${campaignId}?tab=prices`);
  await chooseAction(page, 'Spade', 'Remove');
  await answer(page, 'Remove 1 sale price?', 'Remove');
  await page.getByText('No sale prices yet').waitFor();
  await api.delete(`/contents/${entry.id}`);
  await chooseAction(page, 'Garden sale', 'History');
  await page
    .getByRole('row', { name: /^Entries.*Pick of the week/ })
    .first()
    .waitFor();

  await page.goto(`${browser.system.admins[0].url}/#/history`);
  const removal = page.getByRole('row', { name: /Deleted.*Spade · Garden sale/ });
  await button(removal, 'Expand row').click();
  await page.getByRole('row', { name: /^Item Spade/ }).waitFor();
  await button(removal, 'Undo').click();
  await answer(page, 'Undo this change?', 'Undo');
  await expect
    .poll(async () => (await api.get(`/campaigns/${campaignId}/prices`)).data.rows)
    .toMatchObject([{ title: 'Spade', price: 3000 }]);

  // Nothing reads as if the item were to go.
  await button(page.getByRole('row', { name: /Undid.*Spade/ }), 'Undo').click();
  await page.getByText('This sale price will be removed. The item stays').waitFor();
});
