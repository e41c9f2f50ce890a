import { defineMessages } from '../i18n/messages.ts';

export const messages = defineMessages({
  title: ['API tokens', 'API 令牌'],
  description: ['For scripts and other systems that call the API.', '供脚本和其他系统调用 API 使用。'],
  none: ['No tokens yet', '还没有令牌'],
  noneHint: ['A program sends one as “Authorization: Bearer …”.', '程序通过“Authorization: Bearer …”请求头携带令牌。'],
  newToken: ['New token', '新建令牌'],
  create: ['Create', '创建'],
  nameHint: ['The history shows it as the author of each change.', '历史记录中会以此名称显示操作人。'],
  issued: [(name: string) => `Copy the token “${name}” now`, (name: string) => `请立即复制令牌“${name}”`],
  shownOnce: ['It is shown only this once.', '令牌只显示这一次。'],
  done: ['I have copied it', '已复制'],
  revoke: ['Revoke', '吊销'],
  revokeQuestion: [(name: string) => `Revoke “${name}”?`, (name: string) => `吊销“${name}”？`],
  revokeEffect: ['Whatever uses it is refused from now on.', '使用该令牌的程序将立即无法访问。'],
  revoked: ['Revoked', '已吊销'],
});
