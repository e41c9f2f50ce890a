import { defineMessages, plural } from '../i18n/messages.ts';

export const messages = defineMessages({
  campaigns: ['Campaigns', '活动'],
  allCampaigns: ['All campaigns', '全部活动'],
  description: [
    'Entries across slots that start and end together.',
    '把多个内容位的内容编成一组，同时上线、同时下线。',
  ],
  newCampaign: ['New campaign', '新建活动'],
  editCampaign: ['Rename or move', '改名或改期'],
  none: ['No campaigns yet', '还没有活动'],
  noneHint: [
    'Prepare the banners as drafts, then let them all go live at one time.',
    '先把广告准备成草稿，再让它们在同一时刻上线。',
  ],
  searchNames: ['Search names', '搜索名称'],
  window: ['Time window', '活动时间'],
  entries: ['Entries', '内容'],

  unarmed: ['Not armed', '未启用'],
  scheduled: ['Armed', '已启用，待开始'],
  showing: ['Running', '进行中'],
  ended: ['Ended', '已结束'],
  unarmedHint: ['Its entries are drafts until armed.', '启用之前，其中的内容都是草稿。'],
  savedUnarmed: ['Saved. Nothing shows until you arm it', '已保存，启用后才会展示'],
  startsIn: ['Starts in', '距开始'],
  endsIn: ['Ends in', '距结束'],
  days: [(count: number) => plural(count, 'day'), (count: number) => `${count} 天`],

  whenArmed: ['Once armed', '启用后立即'],
  never: ['Never', '不结束'],
  spread: [(slots: number) => `In ${plural(slots, 'slot')}`, (slots: number) => `分布在 ${slots} 个内容位`],

  preview: ['Preview', '预览'],
  arm: ['Arm', '启用'],
  armQuestion: [(name: string) => `Arm “${name}”?`, (name: string) => `启用“${name}”？`],
  armEffect: [
    (window: string) => `Its entries will show: ${window}`,
    (window: string) => `其中的内容将展示：${window}`,
  ],
  withdraw: ['Withdraw', '撤回'],
  withdrawQuestion: [(name: string) => `Withdraw “${name}”?`, (name: string) => `撤回“${name}”？`],
  withdrawEffect: ['All its entries become drafts at once.', '其中的内容将立即全部变回草稿。'],
  deleteEffect: ['Its entries stay, as drafts.', '其中的内容会保留为草稿。'],

  warnings: [(count: number) => `${plural(count, 'thing')} to check`, (count: number) => `有 ${count} 处需要注意`],
  allClear: [
    'Checked: every entry has an image, and no slot is left empty.',
    '检查通过：所有内容都有图片，没有内容位留空。',
  ],
  'no-entries': ['The campaign has no entries.', '活动中还没有内容。'],
  'already-ended': ['Its end is in the past.', '结束时间已过。'],
  'missing-image': [(title: string) => `“${title}” has no image.`, (title: string) => `“${title}”缺少图片。`],
  'slot-empty': ['Left empty:', '内容位留空：'],
  'zero-price': [
    (count: number) => `${plural(count, 'item')} would be free.`,
    (count: number) => `${count} 件商品的活动价为 0。`,
  ],
  'deep-discount': [
    (count: number) => `Over 70% off: ${plural(count, 'item')}.`,
    (count: number) => `${count} 件商品低于 3 折。`,
  ],
  'not-below-list': [
    (count: number) => `Not below the list price, so not applied: ${plural(count, 'item')}.`,
    (count: number) => `${count} 件商品的活动价不低于原价，不会生效。`,
  ],
  'item-off-sale': [
    (count: number) => `Off sale or deleted: ${plural(count, 'item')}.`,
    (count: number) => `${count} 件商品已下架或已删除。`,
  ],
  'price-overlap': [
    (count: number, name: string) =>
      `Also in “${name}” at the same time, where the lower price wins: ${plural(count, 'item')}.`,
    (count: number, name: string) => `${count} 件商品同时也在“${name}”中，以较低的价格为准。`,
  ],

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
