import { defineMessages, plural } from '../i18n/messages.ts';

const digits = (count: number): string => count.toLocaleString('en');

export const messages = defineMessages({
  exportTitle: [
    (count: number) => `Export ${plural(count, 'item')}`,
    (count: number) => `导出 ${digits(count)} 件商品`,
  ],
  exportPrices: ['Export sale prices', '导出活动价'],
  export: ['Export', '导出'],
  download: ['Download', '下载'],
  format: ['Format', '文件格式'],
  details: ['Include descriptions and parameters', '包含商品描述和规格参数'],
  exportHint: ['You can edit the file and import it again.', '导出的文件修改后可以直接导入。'],
  exportTooLong: [
    (most: number) => `An import takes up to ${digits(most)} rows. Narrow the filter if you mean to import this file.`,
    (most: number) => `每次最多导入 ${digits(most)} 行。如果之后要导入，请先缩小筛选范围。`,
  ],

  importItems: ['Import items', '导入商品'],
  importPrices: ['Import sale prices', '导入活动价'],
  armed: [
    'This campaign is armed. While it runs, shoppers get these prices as soon as they are saved.',
    '该活动已启用。活动进行期间，导入的价格保存后立即对顾客生效。',
  ],
  dropHere: ['Drop an XLSX or CSV file here', '将 XLSX 或 CSV 文件拖到这里'],
  checkedFirst: ['You see what would change before anything is saved.', '保存前会先列出将要发生的变更。'],
  choose: ['Choose a file', '选择文件'],
  chooseAgain: ['Choose again', '重新选择'],
  encoding: ['Encoding of a CSV file', 'CSV 文件编码'],
  gb18030: ['GB18030 (Chinese Excel)', 'GB18030（中文 Excel）'],
  ruleStart: ['Start from an export: it has the right columns.', '建议先导出，再在导出的文件上修改。'],
  ruleBlank: ['A missing column or a blank cell changes nothing.', '缺少的列和空白单元格不会改动原值。'],
  ruleCreate: [
    'A row without an ID creates an item, and needs a title, a price and a category ID.',
    '没有商品 ID 的行会新建商品，需要填写标题、价格和类目 ID。',
  ],
  rulePriceColumns: [
    'The file needs the column “Item ID”, and “Sale price”, “Discount” or “Amount off”. An export has the right columns.',
    '文件需包含“商品ID”列，以及“活动价”“折扣”或“立减”列。可以先导出，作为模板。',
  ],
  ruleDiscounts: [
    'Amounts are in yuan. Write a discount as “20% off” or “8折”: it is taken from the item’s present list price.',
    '金额以元为单位。折扣请写成“8折”“8.5折”或“减20%”，按商品当前的原价计算。',
  ],
  ruleOtherColumns: [
    'Other columns are ignored, “Price” among them. A row without a sale price changes nothing.',
    '其他列（包括“价格”）不会被读取。没有填写活动价的行不会带来变更。',
  ],
  ruleWhole: [
    (most: number) =>
      `Up to ${digits(most)} rows are saved together or not at all, and can be undone from the history.`,
    (most: number) => `每次最多 ${digits(most)} 行，要么全部保存，要么都不保存，之后可在历史记录中整体撤销。`,
  ],
  unreadable: ['The file could not be opened. Choose it again', '无法打开该文件，请重新选择'],
  earlierArrived: [
    'Your earlier import did arrive, so this file was not imported. Look in the history, and try again only if these rows are not there yet.',
    '上一次导入其实已经成功，因此没有导入这个文件。请查看历史记录，确认这些行尚未导入后再重试。',
  ],

  uploading: ['Uploading', '正在上传'],
  reading: ['Reading', '正在读取'],
  checking: ['Checking', '正在检查'],
  saving: ['Saving', '正在保存'],
  rows: [(count: number) => plural(count, 'row'), (count: number) => `${digits(count)} 行`],

  created: ['New', '新建'],
  updated: ['Changed', '修改'],
  unchanged: ['Unchanged', '无变化'],
  skipped: ['No price given', '未填价格'],
  errors: ['Problems', '问题'],
  conflict: ['Conflict', '冲突'],
  row: ['Row', '行'],
  column: ['Column', '列'],
  problem: ['Problem', '原因'],
  item: ['Item', '商品'],
  change: ['Change', '变更'],
  changes: ['Changes', '变更预览'],
  firstOnly: [(count: number) => `The first ${count} are listed.`, (count: number) => `仅列出前 ${count} 条。`],
  ignored: [(names: string) => `These columns are ignored: ${names}`, (names: string) => `以下列将被忽略：${names}`],
  listPrice: ['List price', '原价'],
  fixFirst: ['Nothing is saved. Correct the file, then choose it again.', '未保存任何内容。请修改文件后重新选择。'],
  nothingToDo: ['This file changes nothing.', '该文件不会带来任何变更。'],
  confirmItems: [
    (count: number) => `Import ${plural(count, 'item')}`,
    (count: number) => `导入 ${digits(count)} 件商品`,
  ],
  confirmPrices: [
    (count: number) => `Import ${plural(count, 'price')}`,
    (count: number) => `导入 ${digits(count)} 个活动价`,
  ],
  import: ['Import', '导入'],
  done: ['The import is saved', '导入完成'],
  pricesSaved: ['The sale prices are saved', '活动价已保存'],
  doneCounts: [
    (created: number, updated: number) =>
      `${digits(created)} new, ${digits(updated)} changed. You can also undo it later from the history.`,
    (created: number, updated: number) =>
      `新建 ${digits(created)} 件，修改 ${digits(updated)} 件。之后也可以在历史记录中撤销。`,
  ],
  undo: ['Undo the import', '撤销导入'],
});
