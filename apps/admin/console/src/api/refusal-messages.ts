import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH, type RefusalCode, type RefusalValues } from '@taotao/admin-api';
import type { Phrase } from '../i18n/messages.ts';

/** `label` is the on-screen name of the field that the refusal is about. */
type Wording<Code extends RefusalCode> = Phrase | ((values: RefusalValues<Code>, label: string) => Phrase);

const NOT_UNDERSTOOD: Phrase = ['The server did not understand. Reload the page', '服务器无法处理该请求，请刷新页面'];
const BAD_IMPORT: Phrase = ['Nothing is saved. Correct the file first', '未保存任何内容，请先修改文件'];
const blank: Wording<'blank'> = (_, label) => [`${label} must not be blank`, `${label}不能为空`];
const nameOf = ({ id, name }: { id: number; name: string | null }): string => (name ? `“${name}”` : `#${id}`);

export const REFUSAL_MESSAGES = {
  'bad-request': NOT_UNDERSTOOD,
  'unknown-field': NOT_UNDERSTOOD,
  'no-such-path': NOT_UNDERSTOOD,
  'not-utf-8': NOT_UNDERSTOOD,
  'body-too-large': ['This is too large for the server', '内容过大，服务器拒绝接收'],
  'internal-error': ['Something went wrong. Try again', '出错了，请重试'],
  'database-unavailable': ['The database is not available. Try again later', '数据库暂时不可用，请稍后重试'],
  'database-read-only': [
    'The database is read-only, probably for a failover or maintenance, so nothing can be saved. Try again shortly',
    '数据库当前只读，可能正在主从切换或维护，暂时无法保存，请稍后重试',
  ],
  'key-reused': [
    'Your first try did arrive, and is saved as it was then. What you changed since is not saved',
    '第一次提交其实已经成功，按当时的内容保存。之后的修改没有保存',
  ],
  'database-busy': ['The database is busy. Try again', '数据库繁忙，请重试'],
  'rest-unavailable': ['The storefront service is not available. Try again later', '前台服务不可用，请稍后重试'],
  'wrong-sync-token': ['The storefront service refuses our SYNC_TOKEN', '前台服务拒绝了 SYNC_TOKEN'],

  required: blank,
  blank,
  invalid: (_, label) => [`${label} is not valid. Check what you entered`, `${label}无效，请检查后重试`],
  'too-many': ({ maximum }, label) => [`${label}: choose at most ${maximum}`, `${label}最多 ${maximum} 项`],
  'too-long': ({ maximum }, label) => [
    `${label} takes at most ${maximum} characters`,
    `${label}最多 ${maximum} 个字符`,
  ],
  'too-many-bytes': ({ maximum }, label) => [
    `${label} is too long: it takes ${maximum} bytes, and a Chinese character needs 3`,
    `${label}过长，最多 ${maximum} 字节（一个汉字占 3 字节）`,
  ],
  'out-of-range': ({ minimum, maximum }, label) => [
    `${label} must be from ${minimum} to ${maximum}`,
    `${label}须在 ${minimum} 到 ${maximum} 之间`,
  ],
  'bad-unicode': (_, label) => [`${label} has a broken character. Type it again`, `${label}含有无效字符，请重新输入`],
  'script-link': (_, label) => [`${label} must not be a script or data link`, `${label}不能是脚本或 data 链接`],
  'markup-in-link': (_, label) => [`${label} must not hold ", < or >`, `${label}不能包含 "、< 或 >`],
  'markup-in-text': (_, label) => [
    `${label} would be read as HTML in the shop. Put a space after <, and write ” for "`,
    `${label}在商城中会被当作 HTML。请在 < 后加空格或改用＜，并把 " 改为 ”`,
  ],
  'not-a-link': (_, label) => [
    `${label} must be a web address alone, not a file on your computer or other words`,
    `${label}只能填写网址，不能是本机文件，也不能带其他文字`,
  ],
  'too-many-images': ({ maximum }) => [`There is room for ${maximum} images`, `最多 ${maximum} 张图片`],
  'not-whole': (_, label) => [`${label} must be a whole number`, `${label}必须是整数`],
  'time-in-seconds': (_, label) => [`${label} is too long ago`, `${label}过早，请检查年份`],
  'html-too-complex': (_, label) => [`${label} has too many tags. Simplify it`, `${label}的标签过多或嵌套过深，请简化`],
  'bad-json': ({ example }, label) => [`${label} must be written like ${example}`, `${label}的格式应为 ${example}`],
  'not-in-future': ['Choose a time in the future', '请选择将来的时间'],
  'ends-before-start': ['The end must be after the start', '结束时间必须晚于开始时间'],

  'not-found': ['This does not exist. It may have been deleted', '这条记录不存在，可能已被删除'],
  outdated: ['Someone has just changed this. Check it and try again', '其他人刚刚修改了这条记录，请查看后重试'],
  'already-exists': ['This already exists', '这条记录已经存在'],
  'not-unique': (_, label) => [`${label} is already in use. Choose another`, `${label}已被使用，请换一个`],
  'id-taken': ({ id }) => [`The ID ${id} is taken. Choose another`, `ID ${id} 已被占用，请换一个`],
  'sibling-gone': ['Someone has just changed the order. Try again', '其他人刚刚调整了顺序，请重试'],
  'category-missing': ({ field, id }, label) => [
    `${field === 'parentId' ? 'Parent' : label} ${id} does not exist. Choose another`,
    `${label} ${id} 不存在，请另选一个`,
  ],
  'parent-category': (category) => [
    `${nameOf(category)} has categories below it. Choose one of those`,
    `${nameOf(category)}下还有子类目，请选择最末级类目`,
  ],
  'category-deleted': (category, label) => [
    `${category.field === 'parentId' ? 'Parent' : label} ${nameOf(category)} is deleted. Restore it from the history first, or choose another`,
    `${label}${nameOf(category)}已被删除，请先在历史记录中恢复，或另选一个`,
  ],
  'tree-too-deep': ({ maximum }) => [`The tree can have at most ${maximum} levels`, `最多只能有 ${maximum} 级`],
  'category-loop': ['It cannot go inside itself, or anything below it', '不能移到它自己或它的下级之中'],
  'category-in-use': ({ children, contents = 0, items = 0 }) => [
    `It is not empty: move or delete the ${children + contents + items} inside it first`,
    `其中还有 ${children + contents + items} 项下级、内容或商品，请先移走或删除`,
  ],
  'template-exists': ['This category already has a template. Edit that one', '该类目已有规格模板，请直接修改它'],
  'set-by-campaign': (_, label) => [`${label} is set by the campaign. Change it there`, `${label}须在所属活动中修改`],
  'entry-missing': (entry) => [
    `Entry ${nameOf(entry)} is deleted. Restore it first`,
    `内容${nameOf(entry)}已被删除，请先恢复`,
  ],
  'entry-in-campaign': (entry) => [
    `Entry ${nameOf(entry)} is in another campaign. Take it out of that first`,
    `内容${nameOf(entry)}已属于其他活动，请先将其移出`,
  ],
  'too-many-matches': ({ maximum }) => [`Narrow the filter to ${maximum} items`, `一次最多 ${maximum} 件，请缩小范围`],
  'item-missing': ({ id }) => [`Item #${id} does not exist`, `商品 #${id} 不存在`],
  'item-deleted': (item) => [
    `Item ${nameOf(item)} is deleted. Restore it first, or choose another`,
    `商品${nameOf(item)}已被删除，请先恢复，或另选一件`,
  ],
  'item-repeated': ({ id }) => [`Item #${id} is named twice. Keep one`, `商品 #${id} 出现了两次，请只保留一个`],
  'too-many-prices': ({ maximum, count }) => [
    `A campaign holds ${maximum} prices, and this would make ${count}. Remove some, or use a second campaign`,
    `一个活动最多 ${maximum} 个活动价，保存后将有 ${count} 个。请移除一部分，或另建一个活动`,
  ],
  'price-below-zero': (item) => [
    `The amount off is more than the price of ${nameOf(item)}${item.count > 1 ? ` and ${item.count - 1} more` : ''}`,
    `立减金额高于${nameOf(item)}${item.count > 1 ? `等 ${item.count} 件商品` : ''}的原价`,
  ],
  'price-exists': (item) => [
    `${nameOf(item)} has been given another price in this campaign since. Change or remove that one`,
    `${nameOf(item)}之后在该活动中又设了活动价，请修改或移除那一个`,
  ],
  'campaign-deleted': (campaign) => [
    `Campaign ${nameOf(campaign)} is deleted. Restore it from the history first`,
    `活动${nameOf(campaign)}已被删除，请先在历史记录中恢复`,
  ],
  'deleted-elsewhere': [
    'This was deleted outside the console, and cannot be restored',
    '该记录在后台之外被删除，无法恢复',
  ],
  'undo-conflict': [
    'These were changed again since. Undo the later change first.',
    '这些内容之后又被修改过，请先撤销后来的修改。',
  ],

  'not-signed-in': ['You are not signed in', '尚未登录'],
  'token-expired': ['The API token has expired', 'API 令牌已过期'],
  'other-operator': ({ username }) => [`${username} has signed in in this browser`, `${username} 已在此浏览器登录`],
  'wrong-credentials': ['Wrong username or password', '用户名或密码错误'],
  'wrong-password': ['The current password is wrong', '当前密码不正确'],
  'too-many-attempts': ({ minutes }) => [
    `Too many attempts. Wait ${minutes} min`,
    `尝试过多，请 ${minutes} 分钟后再试`,
  ],
  'sign-in-busy': ['Many are signing in. Try again in a moment', '登录的人较多，请稍后再试'],
  'cross-site': ['The request did not come from the console', '请求并非来自本后台'],
  'role-too-low': ['Your role does not allow this. Ask an administrator', '你的角色无权执行此操作，请联系管理员'],
  'operators-only': ['Only a signed-in operator can do this', '仅已登录的用户可以执行此操作'],
  'bad-username': ['A username has up to 50 letters, digits and . _ @ -', '用户名限 50 个文字、数字或 . _ @ -'],
  'bad-password': [
    `A password has ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters`,
    `密码须为 ${MIN_PASSWORD_LENGTH} 到 ${MAX_PASSWORD_LENGTH} 个字符`,
  ],
  'username-taken': ['This username is taken', '该用户名已被使用'],
  'last-admin': ['Make someone else an administrator first: one must remain', '至少需要一名管理员，请先指定其他管理员'],

  'no-file': ['No file arrived', '没有收到文件'],
  'several-files': ['Send one file at a time', '每次只能上传一个文件'],
  'file-too-large': ({ megabytes }) => [`The file is larger than ${megabytes} MB`, `文件超过 ${megabytes} MB`],
  'uploads-off': ['Uploads are off until MEDIA_BASE_URL is set', '尚未设置 MEDIA_BASE_URL，无法上传'],
  'not-an-image': ['This is not a JPEG, PNG, WebP or GIF image', '不是 JPEG、PNG、WebP 或 GIF 图片'],
  'damaged-image': ['The image is damaged', '图片已损坏'],
  'too-many-pixels': ({ maximum }) => [
    `The image has over ${maximum / 1e6} million pixels, counting every frame. Make it smaller`,
    `图片像素（各帧合计）超过 ${maximum / 1e4} 万，请缩小后再上传`,
  ],
  'too-many-frames': ({ maximum }) => [`The animation has over ${maximum} frames`, `动图超过 ${maximum} 帧`],
  'image-too-wide': ({ maximum }) => [`The image is over ${maximum} pixels wide`, `图片宽度超过 ${maximum} 像素`],
  'image-too-high': ({ maximum }) => [`The image is over ${maximum} pixels high`, `图片高度超过 ${maximum} 像素`],
  'storage-failed': ['The image could not be stored. Tell an administrator', '图片保存失败，请联系管理员'],
  'too-many-for-xlsx': ({ maximum }) => [`For over ${maximum} items, choose CSV`, `超过 ${maximum} 件商品时请改用 CSV`],
  'import-invalid': BAD_IMPORT,
  'import-conflict': BAD_IMPORT,
  'import-too-large': BAD_IMPORT,
} satisfies { [Code in RefusalCode]: Wording<Code> };
