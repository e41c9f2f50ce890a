import { defineMessages } from '../i18n/messages.ts';

export const messages = defineMessages({
  title: ['Audit trail', '审计日志'],
  description: [
    'Sign-ins, changes to users, tokens and sales, and exports.',
    '记录登录、用户、令牌和促销的变更，以及导出。',
  ],
  none: ['Nothing is recorded yet', '还没有记录'],
  when: ['When', '时间'],
  event: ['Event', '事件'],
  who: ['Who', '操作人'],
  address: ['Address', '来源地址'],
  otherAddresses: ['Other addresses', '其他地址'],
  allEvents: ['All events', '全部事件'],
  wholeName: ['Who (whole name)', '操作人（完整名称）'],
  from: ['From', '开始时间'],
  until: ['Before', '截止时间'],
  clearFilters: ['Clear the filters', '清除筛选'],
});
