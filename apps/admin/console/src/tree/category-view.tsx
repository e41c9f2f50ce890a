import type { Category } from '@taotao/admin/api';
import { defineEntityView, type EntityView } from '../history/entity-view.ts';
import { translate } from '../i18n/messages.ts';
import { CategoryName } from './category-name.tsx';
import { messages } from './messages.ts';
import { NO_PARENT, type TreePath } from './use-categories.ts';

function categoryView(path: TreePath, view: Pick<EntityView, 'entity' | 'name' | 'link'>): EntityView {
  return defineEntityView<Category>({
    ...view,
    path,
    fields: {
      name: { label: ['Name', '名称'] },
      parentId: {
        label: ['Inside', '上级'],
        show: (id) => (id === NO_PARENT ? translate(messages).topLevel : <CategoryName path={path} id={id} />),
      },
      sortOrder: { label: ['Position', '排序'] },
      status: { label: ['Status', '状态'], show: (status) => translate(messages)[status === 1 ? 'active' : 'deleted'] },
    },
  });
}

export const CATEGORY_VIEWS: Record<TreePath, EntityView> = {
  '/content-categories': categoryView('/content-categories', {
    entity: 'content-category',
    name: ['Slot', '内容位'],
    link: (id) => `/content/${id}`,
  }),
  '/item-categories': categoryView('/item-categories', {
    entity: 'item-category',
    name: ['Category', '商品类目'],
    link: (id) => `/categories/${id}`,
  }),
};
