import { defineMessages, plural } from '../i18n/messages.ts';

function holdings(entries: number, prices: number): string {
  const parts = [
    (entries > 0 || prices === 0) && plural(entries, 'entry', 'entries'),
    prices > 0 && plural(prices, 'sale price'),
  ];
  return parts.filter(Boolean).join(' and ');
}

function holdingsZh(entries: number, prices: number): string {
  const parts = [
    (entries > 0 || prices === 0) && `${entries} 条内容`,
    prices > 0 && `${prices.toLocaleString('en')} 个活动价`,
  ];
  return parts.filter(Boolean).join('和 ');
}

export const messages = defineMessages({
  campaigns: ['Campaigns', '活动'],
  allCampaigns: ['All campaigns', '全部活动'],
  description: ['Entries and sale prices that start and end together.', '把内容和活动价编成一组，同时上线、同时下线。'],
  newCampaign: ['New campaign', '新建活动'],
  editCampaign: ['Rename or move', '改名或改期'],
  none: ['No campaigns yet', '还没有活动'],
  noneHint: [
    'Prepare the banners and the prices, then let them all go live at one time.',
    '先准备好广告和活动价，再让它们在同一时刻上线。',
  ],
  searchNames: ['Search names', '搜索名称'],
  window: ['Time window', '活动时间'],
  entries: ['Entries', '内容'],
  prices: ['Sale prices', '活动价'],
  parts: ['Part of the campaign', '活动的组成'],

  unarmed: ['Not armed', '未启用'],
  scheduled: ['Armed', '已启用，待开始'],
  showing: ['Running', '进行中'],
  ended: ['Ended', '已结束'],
  unarmedHint: ['Shoppers see nothing of it until armed.', '启用之前，顾客看不到其中的内容和价格。'],
  savedUnarmed: ['Saved. Nothing shows until you arm it', '已保存，启用后才会展示'],
  startsIn: ['Starts in', '距开始'],
  endsIn: ['Ends in', '距结束'],
  days: [(count: number) => plural(count, 'day'), (count: number) => `${count} 天`],

  whenArmed: ['Once armed', '启用后立即'],
  never: ['Never', '不结束'],

  preview: ['Preview', '预览'],
  arm: ['Arm', '启用'],
  armQuestion: [(name: string) => `Arm “${name}”?`, (name: string) => `启用“${name}”？`],
  armEffect: [
    (entries: number, prices: number) => `This puts ${holdings(entries, prices)} in the shop:`,
    (entries: number, prices: number) => `其中的 ${holdingsZh(entries, prices)}将生效：`,
  ],
  withdraw: ['Withdraw', '撤回'],
  withdrawQuestion: [(name: string) => `Withdraw “${name}”?`, (name: string) => `撤回“${name}”？`],
  withdrawEffect: ['Its entries become drafts at once.', '其中的内容将立即全部变回草稿。'],
  withdrawPrices: [
    (count: number) => `Its ${plural(count, 'sale price')} will stop applying. The campaign keeps its prices.`,
    (count: number) => `其中的 ${count.toLocaleString('en')} 个活动价将立即失效，但仍保留在活动中。`,
  ],
  deleteEffect: ['Its entries stay, as drafts.', '其中的内容会保留为草稿。'],
  deletePrices: [
    (count: number) =>
      `Its ${plural(count, 'sale price')} will be deleted with it. Undo in the history brings all back.`,
    (count: number) => `其中的 ${count.toLocaleString('en')} 个活动价将一并删除，可在历史记录中整体撤销。`,
  ],

  warnings: [(count: number) => `${plural(count, 'thing')} to check`, (count: number) => `有 ${count} 处需要注意`],
  allClear: [
    'Checked: every entry has an image, no slot is left empty, and no price looks wrong.',
    '检查通过：所有内容都有图片，没有内容位留空，活动价未见异常。',
  ],
  showPrices: ['Show them', '查看这些商品'],
  'no-entries': ['The campaign has no entries and no sale prices.', '活动中还没有内容和活动价。'],
  'already-ended': ['Its end is in the past.', '结束时间已过。'],
  'missing-image': [(title: string) => `“${title}” has no image.`, (title: string) => `“${title}”缺少图片。`],
  'entry-off-sale': [
    (title: string) => `“${title}” will not show on its shelf: its item is off sale or deleted.`,
    (title: string) => `“${title}”关联的商品已下架或删除，不会在货架上展示。`,
  ],
  'slot-empty': ['Left empty:', '内容位留空：'],

  addEntries: ['Add entries', '添加内容'],
  add: ['Add', '添加'],
  addCount: [(count: number) => `Add ${plural(count, 'entry', 'entries')}`, (count: number) => `添加 ${count} 条`],
  noEntries: ['No entries yet', '还没有内容'],
  noEntriesHint: ['Upload banners in their slots, then add them here.', '先在内容位中上传广告，再添加到这里。'],
  takeOut: ['Take out of the campaign', '移出活动'],
  anySlot: ['Any slot', '全部内容位'],
  draftsOnly: ['Drafts only', '只看草稿'],
  joinEffect: ["The campaign's time window replaces their own.", '加入后，内容的展示时间以活动为准。'],
  joinTitle: ['Add to a campaign', '加入活动'],
});
