import type { ParamTemplate } from '@taotao/admin/api';
import { defineEntityView } from '../../history/entity-view.ts';
import { CategoryName } from '../../tree/category-name.tsx';
import { paramDataAsText } from '../parameters/param-data.ts';

export const templateView = defineEntityView<ParamTemplate>({
  entity: 'param-template',
  path: '/param-templates',
  name: ['Template', '规格模板'],
  link: () => '/templates',
  fields: {
    itemCatId: { label: ['Category', '类目'], show: (id) => <CategoryName path="/item-categories" id={id} /> },
    paramData: { label: ['Parameters', '规格参数'], asText: paramDataAsText },
  },
});
