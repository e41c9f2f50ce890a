import { defineMessages } from '../../i18n/messages.ts';

export const messages = defineMessages({
  title: ['Areas', '区域'],
  description: ['The places that the shop serves.', '商城提供服务的地区。'],
  add: ['New area', '新建区域'],
  edit: ['Edit area', '编辑区域'],
  search: ['Search areas', '搜索区域'],
  none: ['No areas yet', '还没有区域'],
  priorityHint: ['Shoppers see the highest first.', '数字越大，在商城中越靠前。'],
  updated: ['Last edited', '最近修改'],
});
