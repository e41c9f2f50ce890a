import { ApartmentOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useMessages } from '../../i18n/messages.ts';
import { EmptyState } from '../../page/empty-state.tsx';
import { Page } from '../../page/page.tsx';
import { QueryView } from '../../page/query-view.tsx';
import { type Categories, NO_PARENT, nameOf, useCategories } from '../../tree/use-categories.ts';
import { isInMenu } from './is-in-menu.ts';
import { ItemCategoryTree } from './item-category-tree.tsx';
import { messages } from './messages.ts';
import { Subcategories } from './subcategories.tsx';
import { TemplatePanel } from './template-panel.tsx';

export function CategoriesPage(): ReactNode {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const query = useCategories('/item-categories');
  const { categoryId } = useParams();
  const selected = query.data?.get(Number(categoryId));
  const trail = query.data?.trailOf(selected?.id).map(nameOf).join(' / ');

  function details(categories: Categories): ReactNode {
    if (categories.all.length === 0)
      return <EmptyState icon={<ApartmentOutlined />} title={t.none} hint={t.noneHint} />;
    if (!selected) return <Subcategories parentId={NO_PARENT} categories={categories} />;
    const isLeaf = categories.childrenOf(selected.id).length === 0;
    return (
      <>
        {!isInMenu(selected, categories) && <Alert type="warning" showIcon title={t.whyNotInMenu} />}
        {!isLeaf && <Subcategories parentId={selected.id} categories={categories} />}
        {(isLeaf || selected.count > 0) && <TemplatePanel itemCatId={selected.id} />}
      </>
    );
  }

  return (
    <Page
      title={selected ? nameOf(selected) : t.title}
      description={selected ? `${trail} · ID ${selected.id}` : t.description}
      actions={
        selected && (
          <Button onClick={() => navigate(`/items?cid=${selected.id}`)}>{t.showItems(selected.totalCount)}</Button>
        )
      }
      aside={<ItemCategoryTree selectedId={selected?.id} onSelect={(id) => navigate(`/categories/${id ?? ''}`)} />}
    >
      <QueryView query={query}>{details}</QueryView>
    </Page>
  );
}
