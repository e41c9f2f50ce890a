import { ApartmentOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useMessages } from '../../i18n/messages.ts';
import { AddButton } from '../../page/add-button.tsx';
import { EmptyState } from '../../page/empty-state.tsx';
import { Page } from '../../page/page.tsx';
import { QueryView } from '../../page/query-view.tsx';
import CategoryDialog from '../../tree/category-dialog.tsx';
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
  const [isAdding, setIsAdding] = useState(false);
  const { categoryId } = useParams();
  const selected = query.data?.get(Number(categoryId));
  const trail = query.data?.trailOf(selected?.id).map(nameOf).join(' / ');

  const select = (id: number | undefined): void => void navigate(`/categories/${id ?? ''}`);

  function details(categories: Categories): ReactNode {
    if (categories.all.length === 0) return <EmptyState icon={<ApartmentOutlined />} title={t.none} />;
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

  const actions = (
    <>
      {selected && (
        <Button onClick={() => navigate(`/items?cid=${selected.id}`)}>{t.showItems(selected.totalCount)}</Button>
      )}
      <AddButton onClick={() => setIsAdding(true)}>{selected ? t.addInside : t.add}</AddButton>
    </>
  );

  return (
    <Page
      title={selected ? nameOf(selected) : t.title}
      description={selected ? `${trail} · ID ${selected.id}` : t.description}
      actions={actions}
      aside={<ItemCategoryTree selectedId={selected?.id} onSelect={select} />}
    >
      <QueryView query={query}>{details}</QueryView>
      {isAdding && (
        <CategoryDialog
          path="/item-categories"
          task={{ kind: 'add', node: selected }}
          onAdded={select}
          onClose={() => setIsAdding(false)}
        />
      )}
    </Page>
  );
}
