import { defineMessages } from '../i18n/messages.ts';

export const messages = defineMessages({
  upload: ['Upload', '上传'],
  dropOrPaste: ['Drop an image here, or enter its address', '拖入图片，或填写图片地址'],
  addImages: ['Add images', '添加图片'],
  addByAddress: ['Or enter an image address and press Enter', '或填写图片地址后按回车'],
  noImage: ['No image', '暂无图片'],
  broken: ['The image does not load', '图片无法加载'],
  earlier: ['Move earlier', '前移'],
  later: ['Move later', '后移'],
  main: ['Main', '主图'],
  dismiss: ['Dismiss', '忽略'],
  progress: [
    (done: number, all: number) => `Uploaded ${done} of ${all}`,
    (done: number, all: number) => `已上传 ${done} / ${all}`,
  ],
  tooMany: [
    (most: number) => `There is room for ${most} images; the others were left out`,
    (most: number) => `最多 ${most} 张图片，其余未添加`,
  ],
});
