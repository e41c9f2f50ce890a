import { ApartmentOutlined, ProfileOutlined } from '@ant-design/icons';
import type { CategoryNode } from '@taotao/admin-api';
import { cacheApi } from '@taotao/admin-api';
import { DEFAULT_MENU_ROOTS } from '@taotao/common';
import { itemCategory, NO_PARENT, type ParamTemplate } from '@taotao/model';
import { Alert, Button, type TableColumnType } from 'antd';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useApiQuery } from '../../api/use-api-query.ts';
import { type Categories, nameOf, useCategories } from '../../entities/use-categories.ts';
import { commonMessages } from '../../i18n/common-messages.ts';
import { useMessages } from '../../i18n/messages.ts';
import { AddButton } from '../../page/add-button.tsx';
import { EmptyState } from '../../page/empty-state.tsx';
import { FittedTable } from '../../page/fitted-table.tsx';
import { Page } from '../../page/page.tsx';
import { Panel } from '../../page/panel.tsx';
import { QueryView } from '../../page/query-view.tsx';
import { StateBadge } from '../../page/state-badge.tsx';
import { useCanEdit } from '../../session/use-actor.ts';
import CategoryDialog from '../../tree/category-dialog.tsx';
import { useTemplateOf } from '../parameters/use-template-of.ts';
import { TemplateDrawer } from '../templates/template-drawer.tsx';
import { TemplateSummary } from '../templates/template-summary.tsx';
import { ItemCategoryTree } from './item-category-tree.tsx';
import { messages } from './messages.ts';
import type { Menu } from './use-menu.ts';
import { useMenu } from './use-menu.ts';

/** Says which top-level categories shoppers do not see, and if rest's menu is not the one that this page marks. */
function MenuWarnings({ menu: { roots, hiddenRoots } }: { menu: Menu }): ReactNode {
  const t = useMessages(messages);
  const rest = useApiQuery(cacheApi.stats).data;
  const restRoots = rest ? (rest.menuRoots ?? DEFAULT_MENU_ROOTS) : roots;
  return (
    <>
      {restRoots !== roots && <Alert type="error" showIcon title={t.rootsDiffer(restRoots, roots)} />}
      {hiddenRoots.length > 0 && (
        <Alert
          type="warning"
          showIcon
          title={t.rootsHidden(hiddenRoots.map(nameOf))}
          description={t.rootsHiddenHint(roots)}
        />
      )}
    </>
  );
}

function Subcategories({ parentId, categories }: { parentId: number; categories: Categories }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const menu = useMenu();
  const columns: TableColumnType<CategoryNode>[] = [
    { title: common.name, width: 170, render: (_, node) => <Link to={`/categories/${node.id}`}>{nameOf(node)}</Link> },
    { title: 'ID', responsive: ['lg'], render: (_, { id }) => id, width: 80 },
    {
      title: t.inside,
      responsive: ['lg'],
      ellipsis: true,
      render: (_, { id }) => <span className="muted">{categories.childrenOf(id).map(nameOf).join(' · ')}</span>,
    },
    {
      title: t.items,
      responsive: ['lg'],
      width: 100,
      align: 'right',
      render: (_, { id, totalCount }) => <Link to={`/items?cid=${id}`}>{totalCount.toLocaleString('en')}</Link>,
    },
    {
      title: t.menu,
      responsive: ['lg'],
      width: 170,
      align: 'center',
      render: (_, node) =>
        menu &&
        (menu.shows(node) ? (
          <StateBadge tone="good">{t.inMenu}</StateBadge>
        ) : (
          <StateBadge tone="neutral">{t.notInMenu}</StateBadge>
        )),
    },
  ];
  return (
    <Panel flush title={parentId === NO_PARENT ? t.topLevel : t.inside}>
      <FittedTable
        key={parentId}
        columns={columns}
        dataSource={categories.childrenOf(parentId)}
        pagination={{ pageSize: 50, hideOnSinglePage: true, showSizeChanger: false }}
      />
    </Panel>
  );
}

function TemplatePanel({ itemCatId }: { itemCatId: number }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const canEdit = useCanEdit();
  const templates = useTemplateOf(itemCatId);
  const template = templates.data?.rows[0];
  const [open, setOpen] = useState<Partial<ParamTemplate>>();
  return (
    <Panel
      title={t.template}
      extra={canEdit && template && <Button onClick={() => setOpen(template)}>{common.edit}</Button>}
    >
      <QueryView query={templates}>
        {() =>
          template ? (
            <TemplateSummary paramData={template.paramData} />
          ) : (
            <EmptyState icon={<ProfileOutlined />} title={t.noTemplate}>
              {canEdit && <Button onClick={() => setOpen({ itemCatId })}>{t.addTemplate}</Button>}
            </EmptyState>
          )
        }
      </QueryView>
      {open && <TemplateDrawer template={open} onClose={() => setOpen(undefined)} />}
    </Panel>
  );
}

export function CategoriesPage(): ReactNode {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const query = useCategories(itemCategory);
  const menu = useMenu();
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
        {menu?.shows(selected) === false && <Alert type="warning" showIcon title={t.whyNotInMenu} />}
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
      {menu && <MenuWarnings menu={menu} />}
      <QueryView query={query}>{details}</QueryView>
      {isAdding && (
        <CategoryDialog
          model={itemCategory}
          task={{ kind: 'add', node: selected }}
          onAdded={select}
          onClose={() => setIsAdding(false)}
        />
      )}
    </Page>
  );
}
