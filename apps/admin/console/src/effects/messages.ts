import { defineMessages, plural } from '../i18n/messages.ts';

export const messages = defineMessages({
  question: ['This changes what shoppers see', '此操作会改变顾客看到的内容'],
  emptyQuestion: ['This leaves a slot empty', '此操作会使内容位留空'],
  strandedQuestion: ['This category already holds items', '该类目下已有商品'],
  priceQuestion: ['These prices go live. Are they right?', '这些价格将直接生效，确认无误吗？'],
  goAhead: ['Go ahead', '仍要继续'],
  alreadySo: ['Nothing had to change: it was already so', '已是这个状态，无需修改'],

  emptySlots: ['Shoppers will see nothing here', '以下时段顾客将看不到任何内容'],
  strandedItems: ['Items will be left beside the subcategory', '商品将留在非末级类目中'],
  stranded: [
    (count: number) =>
      `It keeps its ${plural(count, 'item')}, but can take no more. Move them to a subcategory afterwards.`,
    (count: number) => `其中的 ${count} 件商品仍留在该类目，但不能再添加商品。请稍后将它们移到下级类目。`,
  ],
  priceWarnings: ['Check these prices', '请核对以下价格'],
  appearing: ['Appears in the shop', '将出现在商城'],
  vanishing: ['Disappears from the shop', '将从商城消失'],
  moving: ['Shows at another place, time or price', '展示位置、时间或价格将改变'],
  salePriceOf: [(name: string) => `The sale price of ${name}`, (name: string) => `活动价：${name}`],
  before: ['Before:', '原为：'],
  after: ['After:', '改为：'],
});
