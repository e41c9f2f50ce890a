import { defineMessages, plural } from '../i18n/messages.ts';

const items = (count: number): string => plural(count, 'item');
const digits = (count: number): string => count.toLocaleString('en');

export const messages = defineMessages({
  listPrice: ['List price', '原价'],
  salePrice: ['Sale price', '活动价'],
  discount: ['Discount', '折扣'],
  anyPrice: ['All prices', '全部活动价'],
  flag: ['Show only', '只看'],
  none: ['No sale prices yet', '还没有活动价'],
  noneHint: ['Pick items or a category, or import a spreadsheet.', '可以选择商品或类目，也可以从表格导入。'],
  add: ['Add prices', '添加活动价'],
  import: ['Import', '导入'],
  change: ['Change the price', '修改价格'],
  running: [
    'The campaign is running: shoppers get a change at once.',
    '活动正在进行：修改保存后，顾客立即按新价格购买。',
  ],
  armed: [
    'The campaign is armed: a change holds from its start, with no further step.',
    '活动已启用：修改保存后，将在活动开始时直接生效。',
  ],
  savedUnarmed: ['Saved. The prices hold only while the campaign is armed', '已保存，活动启用后价格才会生效'],
  removed: ['Removed', '已移除'],
  removeQuestion: [
    (count: number) => `Remove ${plural(count, 'sale price')}?`,
    (count: number) => `移除 ${digits(count)} 个活动价？`,
  ],
  removeEffect: ['You can undo this from the history.', '之后可以在历史记录中撤销。'],

  anyCategory: ['Any category', '全部类目'],
  onSaleOnly: ['On sale only', '只看在售'],
  next: ['Set their price…', '设置价格…'],
  tooMany: [
    (most: number) => `A campaign holds ${digits(most)} prices. To select all, choose a category or search.`,
    (most: number) => `一个活动最多 ${digits(most)} 个活动价。如需全选，请先按类目或标题缩小范围。`,
  ],

  priceOfMany: [
    (count: number) => `Sale price of ${items(count)}`,
    (count: number) => `${digits(count)} 件商品的活动价`,
  ],
  kind: ['Way of pricing', '定价方式'],
  percentOfList: ['Discount', '打折'],
  amountOff: ['Amount off', '立减'],
  price: ['Fixed price', '一口价'],
  percentOfListLabel: ['Percent off the list price', '打几折'],
  amountOffLabel: ['Amount off the list price', '每件立减'],
  priceLabel: ['Price that shoppers pay', '顾客支付的价格'],
  discountUnit: ['% off', '折'],
  percentOfListHint: ['A whole number from 1 to 99, such as 20', '请填 0.1 到 9.9：八折填 8，八五折填 8.5'],
  amountOffHint: ['An amount in yuan above 0, such as 50 or 9.90', '以元为单位，须大于 0，如 50 或 9.90'],
  priceHint: ['A price in yuan with at most two decimals, such as 19.90', '以元为单位，最多两位小数，如 19.90'],
  pays: [
    (percent: number) => `Shoppers pay ${percent}% of the list price`,
    (percent: number) => `顾客按原价的 ${percent}% 付款`,
  ],
  keepExisting: ['Leave items that have a price here as they are', '已有活动价的商品保持不变'],
  outcome: ['Outcome', '保存后的结果'],
  tally: [
    (added: number, updated: number, kept: number) =>
      `${digits(added)} new, ${digits(updated)} changed, ${digits(kept)} unchanged`,
    (added: number, updated: number, kept: number) =>
      `新增 ${digits(added)} 个，修改 ${digits(updated)} 个，${digits(kept)} 个不变`,
  ],
  tooCheap: [
    (count: number) => `Left out, since the list price is less than that: ${items(count)}`,
    (count: number) => `${digits(count)} 件商品的原价低于立减金额，已跳过`,
  ],
  replaces: ['replaces', '替换'],
  saveLive: ['Save and go live', '保存并生效'],
});
