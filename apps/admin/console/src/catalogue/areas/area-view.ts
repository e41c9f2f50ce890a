import type { AdminArea } from '@taotao/admin/api';
import { defineEntityView } from '../../history/entity-view.ts';

export const areaView = defineEntityView<AdminArea>({
  entity: 'area',
  path: '/areas',
  name: ['Area', '区域'],
  link: () => '/areas',
  fields: {
    areaName: { label: ['Name', '名称'] },
    priority: { label: ['Priority', '优先级'] },
  },
});
