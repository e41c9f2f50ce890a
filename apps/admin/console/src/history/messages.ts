import type { Action } from '@taotao/admin-api';
import { defineMessages, plural } from '../i18n/messages.ts';

export const messages = defineMessages({
  title: ['History', '历史记录'],
  description: ['Who changed what, and when. Any change can be taken back.', '谁在何时改了什么。任何修改都可以撤销。'],
  historyOf: [(name: string) => `History of “${name}”`, (name: string) => `“${name}”的历史记录`],
  field: ['Field', '字段'],
  before: ['Before', '修改前'],
  after: ['After', '修改后'],
  value: ['Value', '内容'],
  when: ['When', '时间'],
  who: ['Who', '操作人'],
  what: ['What', '对象'],
  action: ['Action', '操作'],
  none: ['No changes yet', '暂无修改记录'],
  noneHint: [
    'Every save made in the console or through the API is listed here.',
    '通过后台或 API 保存的修改都会记录在这里。',
  ],
  current: ['Current version', '当前版本'],
  restoreThis: ['Restore this version', '恢复到此版本'],
  restoreBefore: ['Restore as it was before', '恢复到修改前'],
  restore: ['Restore', '恢复'],
  restoreQuestion: ['What should be restored?', '要恢复哪些内容？'],
  now: ['Now', '现在'],
  inVersion: ['In that version', '该版本'],
  keptHint: [
    'That comes back. What follows differs too, but stays as it is now unless you tick it.',
    '以上内容将被恢复。以下各项也有不同，不勾选则保持现状。',
  ],
  onlyKeptHint: [
    'That version differs only in what a restore leaves as it is. Tick what should come back.',
    '该版本只有以下各项不同，它们默认保持现状。请勾选要恢复的项。',
  ],
  undo: ['Undo', '撤销'],
  undoQuestion: ['Undo this change?', '撤销这次修改？'],
  undoEffect: [
    (rows: number) => `${plural(rows, 'row')} will be put back. The undo is itself recorded, and can be undone.`,
    (rows: number) => `将还原 ${rows} 条记录。撤销本身也会被记录，同样可以撤销。`,
  ],
  afterUndo: ['After the undo', '撤销后'],
  undoDeletes: ['Will be deleted', '将被删除'],
  undoRemovesPrice: ['This sale price will be removed. The item stays', '将移除此活动价，商品不受影响'],
  undoRestoresPrice: ['This sale price will be brought back', '将恢复此活动价'],
  undoRestores: ['Will be brought back', '将被恢复'],
  undoRefused: ['Nothing was undone', '未能撤销'],

  andMore: [(rows: number) => `and ${plural(rows, 'more row')}`, (rows: number) => `及其他 ${rows} 条`],
  byActor: ['Filter by username', '按用户名筛选'],
  open: ['Open', '打开'],
});

export const stateMessages = defineMessages({
  status: ['Restore its status', '恢复状态'],
  window: ['Restore its time window', '恢复展示时间'],
  place: ['Restore its place', '恢复位置'],
  stock: ['Restore its stock', '恢复库存'],
});

export const actionMessages = defineMessages<Record<Action, string>>({
  create: ['Created', '新建'],
  update: ['Edited', '编辑'],
  delete: ['Deleted', '删除'],
  move: ['Moved', '移动'],
  duplicate: ['Duplicated', '复制'],
  'set-status': ['Set status', '批量改状态'],
  import: ['Imported', '导入'],
  arm: ['Armed', '启用'],
  withdraw: ['Withdrew', '撤回'],
  restore: ['Restored', '恢复'],
  undo: ['Undid', '撤销'],
});
