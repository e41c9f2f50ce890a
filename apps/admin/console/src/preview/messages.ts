import { defineMessages } from '../i18n/messages.ts';

export const messages = defineMessages({
  title: ['Preview', '预览'],
  description: ['The storefront as of any time. Shoppers see none of this.', '查看商城在任意时刻的样子，不影响顾客。'],
  time: ['As of', '预览时刻'],
  now: ['Now', '现在'],
  drafts: ['With drafts', '包含草稿'],
  jump: ['Go to a campaign', '跳到活动'],
  startOf: [(name: string) => `Start of ${name}`, (name: string) => `${name} 开始时`],
  endOf: [(name: string) => `End of ${name}`, (name: string) => `${name} 结束后`],
  device: ['Device', '设备'],
  desktop: ['Desktop', '电脑'],
  phone: ['Phone', '手机'],
  reload: ['Reload', '刷新'],
  newTab: ['Open in a new tab', '在新标签页打开'],
  frame: ['Storefront preview', '商城预览'],
});
