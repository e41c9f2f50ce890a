import { defineMessages } from '../../i18n/messages.ts';

export const messages = defineMessages({
  chooseCategory: ['Choose a category, and its parameters appear here.', '选择类目后，这里会列出该类目的规格参数。'],
  noTemplate: ['This category has no template.', '该类目还没有规格模板。'],
  notInTemplate: ['Not in the template', '模板之外'],
  add: ['Add a parameter', '添加参数'],
  addIt: ['Add', '添加'],
  group: ['Group', '分组'],
  name: ['Parameter', '参数名'],
  remove: [(name: string) => `Remove ${name}`, (name: string) => `移除${name}`],
  unreadable: [
    'The stored parameters are not in the usual form, so they are shown as text. They stay as they are unless you edit them.',
    '已保存的规格参数不是常规格式，因此按原文显示。不修改就会原样保留。',
  ],
});
