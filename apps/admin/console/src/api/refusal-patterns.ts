const FIELD_PROBLEMS: [english: string, chinese: string][] = [
  ['is required', '不能为空'],
  ['must not be blank', '不能为空'],
  ['must be at most (?<most>\\d+) characters', '最多 $<most> 个字符'],
  ['must be at most (?<most>\\d+) bytes', '过长，最多 $<most> 字节（一个汉字占 3 字节）'],
  ['must not have more than (?<most>\\d+)', '超出上限 $<most>'],
  ['must be from (?<least>-?\\d+) to (?<most>\\d+)', '须在 $<least> 到 $<most> 之间'],
  ['must be after startAt', '必须晚于开始时间'],
  ['must be valid Unicode', '含有无效字符'],
  ['must not have tags with thousands', '含有属性或空格过多的标签'],
  ['must be JSON', '格式不正确'],
  ['must be integer', '必须是整数'],
  ['must not be a script or data link', '不能是脚本或 data 链接'],
  ['must not hold ", < or >', '不能包含 "、< 或 >'],
  ['must name a category that exists', '不存在或已被删除'],
  ['must name another row in the same place', '已被其他人调整，请重试'],
  ['must not be the category itself', '不能是它自己或它的下级'],
  ['must not already have a template', '已经有规格模板'],
  ['must not be the name of another area', '已被其他区域使用'],
  ['must not be taken', '已被占用'],
  ['must match at most (?<most>\\d+) items', '一次最多匹配 $<most> 件商品，请缩小范围'],
  ['must name contents that exist', '中有已被删除的内容'],
  ['must not name content \\d+, which is in campaign', '中有内容已属于其他活动'],
  ['must be changed through campaign', '由所属活动决定，请在活动中修改'],
];

/** The Chinese for admin's English refusals. A group named `field` is replaced by that field's label. */
export const REFUSAL_PATTERNS: [pattern: RegExp, chinese: string][] = [
  ...FIELD_PROBLEMS.map(([english, chinese]): [RegExp, string] => [
    new RegExp(`^(?<field>[\\w.]+) ${english}`),
    `$<field>${chinese}`,
  ]),
  [/^category \d+ is in use/, '其中还有下级、内容或商品，请先移走或删除它们'],
  [/^this .+ already exists/, '这条记录已经存在'],
  [/^this .+ was deleted outside admin/, '这条记录是在后台之外删除的，无法恢复'],
  [/^the database is unavailable/, '数据库暂时不可用，请稍后重试'],
  [/^the database is busy/, '数据库繁忙，请重试'],
  [/^Request body is too large/, '内容过大，服务器拒绝接收'],
];
