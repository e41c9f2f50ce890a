import type { Campaign } from '@taotao/admin/api';
import { defineEntityView } from '../history/entity-view.ts';
import { WINDOW_VIEWS } from '../time/window-views.tsx';

export const campaignView = defineEntityView<Campaign>({
  entity: 'campaign',
  path: '/campaigns',
  name: ['Campaign', '活动'],
  link: (id) => `/campaigns/${id}`,
  fields: {
    name: { label: ['Name', '名称'] },
    ...WINDOW_VIEWS,
    armed: { label: ['Armed', '已启用'] },
    entryIds: { label: ['Entries', '内容'], show: (ids) => ids.map((id) => `#${id}`).join(', ') || '—' },
  },
});
