import { EpochMillis, Id, Nullable, Paged, PageQuery } from '@taotao/common';
import type { Label } from '@taotao/model';
import Type, { type Static } from 'typebox';
import { Exact, type Operation, ROLES } from './operation.ts';

/**
 * All that the audit trail records. To record one more kind, add it here, with any new detail below, and call
 * `recordAudit` in the transaction of the change. The API, its docs and the console follow. Never rename a stored one.
 */
export const AUDIT_KINDS = {
  'sign-in': { tone: 'good', label: ['Signed in', '登录'] },
  'sign-out': { tone: 'neutral', label: ['Signed out', '退出登录'] },
  'sign-in-failed': { tone: 'bad', label: ['Failed sign-in', '登录失败'] },
  'sign-in-unknown': { tone: 'warning', label: ['Unknown username', '用户名不存在'] },
  'user-created': { tone: 'waiting', label: ['User created', '新建用户'] },
  'role-changed': { tone: 'waiting', label: ['Role changed', '修改角色'] },
  'password-changed': { tone: 'waiting', label: ['Password changed', '修改密码'] },
  'user-disabled': { tone: 'waiting', label: ['User disabled', '停用用户'] },
  'user-enabled': { tone: 'waiting', label: ['User enabled', '启用用户'] },
  'user-deleted': { tone: 'waiting', label: ['User deleted', '删除用户'] },
  'token-created': { tone: 'waiting', label: ['Token created', '新建令牌'] },
  'token-revoked': { tone: 'waiting', label: ['Token revoked', '吊销令牌'] },
  'items-exported': { tone: 'neutral', label: ['Items exported', '导出商品'] },
  'prices-exported': { tone: 'neutral', label: ['Sale prices exported', '导出活动价'] },
  'prices-changed': { tone: 'waiting', label: ['Sale prices changed', '修改活动价'] },
  'sale-armed': { tone: 'waiting', label: ['Sale armed', '启用促销'] },
  'sale-moved': { tone: 'waiting', label: ['Sale moved', '促销改期'] },
  'sale-withdrawn': { tone: 'waiting', label: ['Sale withdrawn', '撤回促销'] },
} as const satisfies Record<string, { tone: string; label: Label }>;
export type AuditKind = keyof typeof AUDIT_KINDS;

const DETAIL_TYPES = {
  text: Type.String(),
  count: Type.Integer(),
  flag: Type.Boolean(),
  id: Id,
  ids: Type.Array(Id),
  role: Type.Enum(ROLES),
  time: EpochMillis,
  expiry: Nullable(EpochMillis),
  category: Id,
  itemStatus: Type.Integer(),
};
export type AuditDetailValues = { [Name in keyof typeof DETAIL_TYPES]: Static<(typeof DETAIL_TYPES)[Name]> };

/** What a record can say, in the order that the console shows it. */
export const AUDIT_DETAILS = {
  username: { type: 'text', label: ['User', '用户'] },
  tokenName: { type: 'text', label: ['Token', '令牌'] },
  campaignName: { type: 'text', label: ['Campaign', '活动'] },
  id: { type: 'id', label: ['ID', '编号'] },
  formerRole: { type: 'role', label: ['Former role', '原角色'] },
  role: { type: 'role', label: ['Role', '角色'] },
  expiresAt: { type: 'expiry', label: ['Expires', '到期时间'] },

  priceCount: { type: 'count', label: ['Prices in the campaign', '活动价总数'] },
  armed: { type: 'flag', label: ['Armed', '已启用'] },
  startAt: { type: 'time', label: ['Starts', '开始时间'] },
  endAt: { type: 'time', label: ['Ends', '结束时间'] },
  changeId: { type: 'id', label: ['Number in the history', '历史记录编号'] },

  wrongPassword: { type: 'count', label: ['Wrong passwords', '密码错误次数'] },
  unknownUsername: { type: 'count', label: ['Attempts', '尝试次数'] },
  whileDisabled: { type: 'count', label: ['Right passwords, while disabled', '停用期间密码正确次数'] },
  throttled: { type: 'count', label: ['Turned away unchecked', '被限流次数'] },
  lastAt: { type: 'time', label: ['Latest', '最近一次'] },

  itemCount: { type: 'count', label: ['Items', '商品数'] },
  format: { type: 'text', label: ['Format', '格式'] },
  withDetails: { type: 'flag', label: ['Descriptions and parameters', '含描述和规格'] },
  cid: { type: 'category', label: ['Category', '类目'] },
  status: { type: 'itemStatus', label: ['Status', '状态'] },
  search: { type: 'text', label: ['Search', '搜索'] },
  idCount: { type: 'count', label: ['Chosen', '勾选数'] },
  ids: { type: 'ids', label: ['Chosen IDs', '勾选的编号'] },
  exceptCount: { type: 'count', label: ['Left out', '排除数'] },
  except: { type: 'ids', label: ['IDs left out', '排除的编号'] },
} as const satisfies Record<string, { type: keyof AuditDetailValues; label: Label }>;
export type AuditDetails = {
  -readonly [Name in keyof typeof AUDIT_DETAILS]?: AuditDetailValues[(typeof AUDIT_DETAILS)[Name]['type']];
};

const kinds = Object.keys(AUDIT_KINDS) as AuditKind[];
const details = Object.entries(AUDIT_DETAILS).map(([name, { type }]) => [name, Type.Optional(DETAIL_TYPES[type])]);

export const AuditRecord = Type.Object(
  {
    id: Id,
    kind: Type.Enum(kinds),
    createdAt: EpochMillis,
    actor: Nullable(
      Type.String({ description: 'A username, `token:<name>` or `command:<system user>`. Null for an unknown name' }),
    ),
    tokenId: Nullable(Type.Integer({ description: 'The API token that was used' })),
    address: Nullable(Type.String({ description: 'Null for failed sign-ins from further addresses' })),
    details: Type.Unsafe<AuditDetails>(Type.Object(Object.fromEntries(details))),
  },
  {
    title: 'AuditRecord',
    examples: [
      {
        id: 7,
        kind: 'role-changed',
        createdAt: 1_920_628_800_000,
        actor: 'admin',
        tokenId: null,
        address: '192.0.2.10',
        details: { username: 'editor', id: 2, formerRole: 'viewer', role: 'editor' },
      },
    ],
  },
);
export type AuditRecord = Static<typeof AuditRecord>;

// A misspelt filter must not pass for one that matched.
export const AuditQuery = Exact({
  kind: Type.Optional(Type.Enum(kinds, { examples: ['token-created'] })),
  actor: Type.Optional(Type.String({ maxLength: 210, description: 'The whole name, as records have it' })),
  from: Type.Optional(Type.Integer({ description: 'Records of this time or later', examples: [1_767_225_600_000] })),
  until: Type.Optional(Type.Integer({ description: 'Records before this time' })),
  ...PageQuery.properties,
});
export type AuditQuery = Static<typeof AuditQuery>;

export const auditApi = {
  list: {
    route: 'GET /audit',
    summary: 'List sign-ins, changes to accounts and sales, and exports, newest first',
    role: 'admin',
    query: AuditQuery,
    data: Paged(AuditRecord),
  },
} as const satisfies Record<string, Operation>;
