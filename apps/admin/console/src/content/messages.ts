import { defineMessages, plural } from '../i18n/messages.ts';

export const messages = defineMessages({
  slots: ['Slots', '内容位'],

  allContent: ['All content', '全部内容'],
  allContentHint: ['Choose a slot to add, order and schedule its entries.', '选择内容位后，可以添加、排序和排期。'],
  slotId: [(id: number) => `Slot ${id}`, (id: number) => `内容位编号 ${id}`],
  noSuchSlot: ['This slot does not exist, or was deleted', '该内容位不存在或已被删除'],
  slotsInside: ['Slots inside', '下级内容位'],
  entries: ['Entries', '内容列表'],
  entryCount: [(count: number) => plural(count, 'entry', 'entries'), (count: number) => `${count} 条内容`],
  newEntry: ['New entry', '新建内容'],
  editEntry: ['Edit entry', '编辑内容'],
  viewEntry: ['Entry', '查看内容'],
  uploadBanners: ['Upload banners', '批量传图'],
  preview: ['Preview', '预览'],
  noEntries: ['No entries yet', '还没有内容'],
  noEntriesHint: ['Drop images here: each becomes a draft.', '把图片拖到这里，每张图片会生成一条草稿。'],
  searchTitles: ['Search titles', '搜索标题'],

  all: ['All', '全部'],

  selectAll: ['Select all', '全选'],
  selected: [(count: number) => `${count} selected`, (count: number) => `已选 ${count} 条`],
  publish: ['Publish', '发布'],
  unpublish: ['Make a draft', '转为草稿'],
  duplicate: ['Duplicate as a draft', '复制为草稿'],
  copyOf: [(title: string) => `${title} (copy)`, (title: string) => `${title}（副本）`],
  moveToSlot: ['Move to another slot…', '移到其他内容位…'],
  move: ['Move', '移动'],
  addToCampaign: ['Add to a campaign…', '加入活动…'],
  deleteMany: [(count: number) => `Delete ${count} entries?`, (count: number) => `删除这 ${count} 条内容？`],
  draftSaved: ['Saved as a draft', '已保存为草稿'],
  scheduledFor: [
    (time: string) => `Saved and live: it shows from ${time}`,
    (time: string) => `已保存并生效，将于 ${time} 开始展示`,
  ],

  drag: [(title: string) => `Reorder ${title}`, (title: string) => `调整“${title}”的顺序`],
  dragHelp: [
    'Press Space to lift the entry, the arrow keys to move it, and Space to drop it.',
    '按空格键拿起，用方向键移动，再按空格键放下。',
  ],
  dragAt: [(place: number) => `Position ${place}`, (place: number) => `第 ${place} 位`],
  dragCancelled: ['Not moved', '已取消移动'],

  itemHint: [
    'A shelf shows the entry with this item’s price and stock, for as long as the item is on sale.',
    '货架会随这条内容显示该商品当前的价格和库存；商品下架后，货架不再展示这条内容。',
  ],

  schedule: ['When it shows', '展示时间'],
  inCampaign: ['Its status and time come from the campaign', '状态和时间由所属活动决定：'],

  emptySpan: [(span: string) => `Nothing shows in this slot: ${span}`, (span: string) => `该内容位存在空档：${span}`],

  timeline: ['Timeline', '排期'],
  range: ['Range', '时间范围'],
  day: ['24 hours', '24 小时'],
  week: ['7 days', '7 天'],
  month: ['30 days', '30 天'],
  everything: ['All ahead', '全部'],
  now: ['Now', '现在'],

  onShow: ['On show', '展示数量'],
  upTo: [(count: number) => `Up to ${count} entries`, (count: number) => `最多 ${count} 条`],
  gap: ['Empty', '空档'],
  single: ['One entry', '一条'],
  overlap: ['Overlap', '重叠'],
  moreBars: [(count: number) => `Show ${count} more`, (count: number) => `展开其余 ${count} 条`],
});
