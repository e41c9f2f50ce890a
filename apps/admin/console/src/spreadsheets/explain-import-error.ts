import { type ImportError, type ImportErrorCode, yuanOf } from '@taotao/admin-api';
import { item as itemModel } from '@taotao/model';
import { explainRefusal } from '../api/explain-error.ts';
import { type Phrase, say } from '../i18n/messages.ts';

// admin's own words are for callers of the API. These name the controls and columns that an operator sees.
const REASONS: Record<ImportErrorCode, Phrase> = {
  'not-utf-8': ['The file is not in UTF-8. Choose GB18030 above', '文件不是 UTF-8 编码，请在上方改选 GB18030'],
  'not-gb18030': ['The file is not in GB18030. Choose UTF-8 above', '文件不是 GB18030 编码，请在上方改选 UTF-8'],
  'utf-16': ['The file is in UTF-16. Save it as “CSV UTF-8” or XLSX', '文件是 UTF-16 编码，请另存为“CSV UTF-8”或 XLSX'],
  'old-or-locked-workbook': [
    'This is an XLS file, or has a password. Save it as XLSX without one',
    '文件是旧版 XLS 或设有密码，请另存为不带密码的 XLSX',
  ],
  'other-format': [
    'The file is in the format {value}, whatever its name says. Open it in a spreadsheet and save it as XLSX',
    '文件的实际格式是{value}。请用表格软件打开，另存为 XLSX',
  ],
  'damaged-file': ['The file is damaged, or is neither XLSX nor CSV', '文件已损坏，或者不是 XLSX、CSV 文件'],
  'unclosed-quote': ['A cell opens with a double quote that does not close', '单元格开头的双引号没有闭合'],
  'unpacked-too-large': ['The file unpacks to over {limit} MB. Split it', '文件解压后超过 {limit} MB，请拆分后导入'],
  'too-many-rows': ['The file has over {limit} rows. Split it', '文件超过 {limit} 行，请拆分后导入'],
  'cell-too-long': ['A cell has over {limit} characters', '有单元格超过 {limit} 个字符'],
  'row-too-long': [
    'The row has over {limit} characters, or a double quote in it does not close',
    '该行超过 {limit} 个字符，或其中的双引号没有闭合',
  ],
  'too-many-columns': ['The row has over {limit} cells', '该行超过 {limit} 列'],
  'no-header': [
    'No header row was found. It needs “Item ID” or “Title”, and another column such as “Price (yuan)”',
    '没有找到表头。表头需包含“商品ID”或“商品标题”，以及“价格（元）”等至少一列',
  ],
  'no-sale-header': [
    'No header row was found. It needs “Item ID”, and “Sale price”, “Discount” or “Amount off”. A column named “Price” may hold list prices: if it holds sale prices, rename it “Sale price”',
    '没有找到表头。表头需包含“商品ID”，以及“活动价”“折扣”或“立减”。名为“价格”的列可能是原价，不会被读取；如果它就是活动价，请把表头改为“活动价”',
  ],
  'too-many-prices': [
    'With this file the campaign would have over {limit} sale prices. Put the rest in another campaign',
    '导入后该活动的活动价将超过 {limit} 个，请把其余商品放到另一个活动',
  ],
  'several-sheets': ['The sheet {value} also holds items. Keep only one', '工作表{value}也包含商品，请只保留一个'],
  'duplicate-column': ['{value} names this column a second time', '表头{value}与另一列重复'],
  'cell-without-column': [
    '{value} has no header above it. Put a cell that holds the separator in double quotes',
    '{value}上方没有表头。含分隔符的单元格需要加双引号',
  ],
  'scientific-notation': [
    'The spreadsheet shortened this to {value} and lost its digits. Export again, and keep the column as text',
    '表格软件把数字缩写成了{value}，原数字已丢失。请重新导出，并保持该列为文本格式',
  ],
  'date-cell': [
    'The cell is a date. Format the column as text and type it again',
    '该单元格被存成了日期。请将该列设为文本后重新输入',
  ],
  'formula-error': [
    '{value} is a formula that failed, or a value that its column was too narrow to show',
    '{value}是出错的公式，或因列宽不足而未显示的值',
  ],
  'uncalculated-formula': [
    '{value} has not been calculated. Recalculate the workbook in a spreadsheet and save it, or paste values',
    '公式{value}尚未计算。请在表格软件中重新计算后保存，或粘贴为数值',
  ],
  'number-format': [
    '{value}: the cell’s format shows another value than it holds. Format it as General',
    '{value}：单元格显示的值与实际的值不同。请将格式设为“常规”',
  ],
  'merged-cell': ['The cell is merged with one in another column. Unmerge them', '该单元格与其他列合并了，请取消合并'],
  picture: [
    'The cell holds a picture. Upload the picture, and put its address here',
    '单元格里是一张图片。请先上传图片，再填写图片地址',
  ],
  'link-without-address': [
    '{value} is the label of a link whose web address cannot be read. Put the address itself here',
    '{value}是链接的文字，无法读出它的网址。请直接填写网址',
  ],
  'not-a-whole-number': ['{value} is not a whole number', '{value}不是整数'],
  'not-a-price': [
    '{value} is not a price in yuan with at most two decimals, like 1299.50',
    '{value}不是有效的价格。请以元为单位，最多两位小数，如 1299.50',
  ],
  'not-a-status': ['{value} is not “On sale”, “Off sale” or “Deleted”', '{value}不是“在售”“已下架”或“已删除”'],
  'unknown-id': [
    'No item has the ID {value}. Leave ID and version blank to create one',
    '没有 ID 为{value}的商品。如需新建，请将 ID 和版本留空',
  ],
  'duplicate-id': ['{value} is also in row {limit}', '{value}与第 {limit} 行重复'],
  'version-without-id': [
    'The row has a version but no ID. Put the ID back, or clear the version to create an item',
    '该行有版本却没有 ID。请补回 ID；如需新建，请清空版本',
  ],
  'wrong-snapshot': [
    'The snapshot was altered, or belongs to another item. Export again, and sort or move only whole rows',
    '导出快照被改动过，或属于另一件商品。请重新导出，排序或移动时要选中整行',
  ],
  required: ['A new item needs a value here', '新建商品必须填写此列'],
  'too-long': ['The text is longer than the limit of {limit}', '内容超过长度上限 {limit}'],
  'out-of-range': ['{value} is not between 0 and {limit}', '{value}不在 0 到 {limit} 之间'],
  'bad-category': ['{value} is not a category that can hold items', '{value}不是可用的类目 ID'],
  'parent-category': [
    '{value} has categories below it. Choose one of those',
    '类目{value}下还有子类目，请填写最末级类目的 ID',
  ],
  invalid: ['{reason}', '{reason}'],
  conflict: [
    'This field has also changed in the shop since the export. Export again, or clear this cell',
    '导出之后，商品的这一项也被改动过。请重新导出，或清空该单元格',
  ],
  'possible-conflict': [
    'Another system changed this item, and without the export snapshot {value} may be an old value. Export again, or clear this cell',
    '其他系统改动过该商品，而文件中没有导出快照，{value}可能是旧值。请重新导出，或清空该单元格',
  ],
  'missing-id': ['The row has a price but no item ID', '该行有价格，却没有商品 ID'],
  'unknown-item': ['No item has the ID {value}', '没有 ID 为{value}的商品'],
  'deleted-item': [
    'The item {value} is deleted. Restore it, or remove the row',
    '商品{value}已删除。请先恢复商品，或删除该行',
  ],
  'not-a-discount': [
    '{value} is not a discount like “20% off” or “8.5折”, or an amount like “¥20 off”',
    '{value}不是有效的折扣。请写成“8折”“8.5折”“减20%”或“减20元”',
  ],
  'unclear-discount': [
    '{value} can be read in more than one way. Write it like “20% off” or “8折”, or name the column “Percent off” (20%), “Percent paid” (80%, 0.8) or “Tenths paid” (8)',
    '{value}有不止一种理解。请写成“8折”或“减20%”，或把表头改为“折数”（8）、“实付比例”（80%、0.8）或“降价比例”（20%）',
  ],
  'more-than-list-price': ['{value} takes off more than the list price of {price}', '{value}超过了商品的原价 {price}'],
  'prices-disagree': [
    '{value} does not come to {price}, the sale price that another cell of the row gives. Clear one of them, or delete its column',
    '按{value}算出的价格与该行另一格给出的活动价 {price} 不一致，请只保留一格，或删除其中一列',
  ],
};

export function explainImportError({ code, value, limit, cause }: ImportError): string {
  const holes: Record<string, string> = {
    '{value}': `“${value ?? ''}”`,
    '{limit}': String(limit),
    '{price}': `¥${yuanOf(limit ?? 0)}`,
    '{reason}': explainRefusal(cause?.code ?? 'internal-error', cause, itemModel),
  };
  return say(REASONS[code]).replace(/{\w+}/g, (hole) => holes[hole] ?? hole);
}
