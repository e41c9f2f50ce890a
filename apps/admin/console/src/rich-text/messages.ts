import { defineMessages } from '../i18n/messages.ts';

export const messages = defineMessages({
  bold: ['Bold', '加粗'],
  italic: ['Italic', '斜体'],
  underline: ['Underline', '下划线'],
  large: ['Large text', '大号文字'],
  colour: ['Text colour', '文字颜色'],
  bullets: ['Bulleted list', '无序列表'],
  numbers: ['Numbered list', '有序列表'],
  alignLeft: ['Align left', '左对齐'],
  alignCentre: ['Centre', '居中'],
  link: ['Add or remove a link', '添加或取消链接'],
  linkAddress: ['Link address', '链接地址'],
  image: ['Insert images', '插入图片'],
  clear: ['Clear formatting', '清除格式'],
  undo: ['Undo', '撤销'],
  source: ['HTML source', 'HTML 源码'],
  keptAsSource: [
    (parts: string) => `Shown as HTML, because visual editing would drop: ${parts}`,
    (parts: string) => `可视化编辑会丢失以下内容，因此以 HTML 源码显示：${parts}`,
  ],
  removedOnSave: [
    (parts: string) => `If you change this text, saving removes, for shoppers' safety: ${parts}`,
    (parts: string) => `出于安全考虑，修改此字段并保存时会移除：${parts}`,
  ],
  editVisually: ['Edit visually anyway', '仍用可视化编辑'],
});
