import { defineMessages, plural } from '../../i18n/messages.ts';

const items = (count: number): string => plural(count, 'item');
const goods = (count: number): string => `${count.toLocaleString('en')} 件商品`;

export const messages = defineMessages({
  title: ['Items', '商品'],

  add: ['New item', '新建商品'],
  edit: [(id: number) => `Item ${id}`, (id: number) => `商品 ${id}`],
  import: ['Import', '导入'],
  export: ['Export', '导出'],
  count: [items, goods],
  allCategories: ['All categories', '全部类目'],
  all: ['All', '全部'],
  none: ['No items here yet', '这里还没有商品'],
  noneHint: ['Create one, or import a spreadsheet.', '可以新建商品，或从表格导入。'],
  searchDeleted: ['Search the deleted items', '在已删除的商品中搜索'],
  clearFilters: ['Clear the filters', '清除筛选'],
  putOnSale: ['Put on sale', '上架'],
  takeOffSale: ['Take off sale', '下架'],
  restore: ['Restore, off sale', '恢复为下架状态'],
  duplicate: ['Duplicate', '复制为新商品'],
  seeInShop: ['See in the shop', '在商城中查看'],
  confirmBulk: [
    (action: string, count: number) => `${action}: ${items(count)}?`,
    (action: string, count: number) => `${action} ${goods(count)}？`,
  ],
  partlyChanged: [
    (changed: number, ticked: number) =>
      `Changed ${changed} of ${ticked}. The rest were already so, or someone has changed or deleted them meanwhile`,
    (changed: number, ticked: number) =>
      `已修改 ${ticked} 件中的 ${changed} 件，其余的已是该状态，或刚被他人修改、删除`,
  ],
  savedDeleted: [
    'Saved, but this item has been deleted, so shoppers do not see it',
    '已保存，但该商品已被删除，顾客看不到',
  ],
  undoable: ['You can undo this as a whole from the history.', '之后可以在历史记录中整体撤销。'],
  badPrice: [
    'Enter a price in yuan with at most two decimals, like 19.90',
    '请输入以元为单位的价格，最多两位小数，如 19.90',
  ],
  sellPointHint: ['One line below the title. It may hold HTML.', '显示在标题下方的一句话，支持 HTML。'],
});
