import type { AdminContent } from '@taotao/admin/api';
import type { ReactNode } from 'react';
import { CampaignLink } from '../campaigns/campaign-link.tsx';
import { defineEntityView } from '../history/entity-view.ts';
import { translate } from '../i18n/messages.ts';
import { Thumbnail } from '../images/thumbnail.tsx';
import { WINDOW_VIEWS } from '../time/window-views.tsx';
import { CategoryName } from '../tree/category-name.tsx';
import { messages } from './messages.ts';

function showImage(url: string): ReactNode {
  return (
    <span title={url}>
      <Thumbnail url={url} width={142} height={72} />
    </span>
  );
}

export const contentView = defineEntityView<AdminContent>({
  entity: 'content',
  path: '/contents',
  name: ['Entry', '内容'],
  link: (id) => `/content?search=${id}`,
  fields: {
    title: { label: ['Title', '标题'] },
    subTitle: { label: ['Subtitle', '副标题'] },
    titleDesc: { label: ['Description', '描述'] },
    url: { label: ['Link', '链接'] },
    pic: { label: ['Image', '图片'], show: showImage },
    pic2: { label: ['Second image', '第二张图片'], show: showImage },
    content: { label: ['Body', '正文'] },
    status: { label: ['Status', '状态'], show: (status) => translate(messages)[status] },
    ...WINDOW_VIEWS,
    categoryId: { label: ['Slot', '内容位'], show: (id) => <CategoryName path="/content-categories" id={id} /> },
    sortOrder: { label: ['Position', '排序'] },
    campaignId: { label: ['Campaign', '所属活动'], show: (id) => <CampaignLink id={id} /> },
  },
});
