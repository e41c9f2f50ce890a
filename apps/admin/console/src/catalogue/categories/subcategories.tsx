import type { CategoryNode } from '@taotao/admin/api';
import { Table, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { commonMessages } from '../../i18n/common-messages.ts';
import { useMessages } from '../../i18n/messages.ts';
import { Panel } from '../../page/panel.tsx';
import { StateBadge } from '../../page/state-badge.tsx';
import { type Categories, NO_PARENT, nameOf } from '../../tree/use-categories.ts';
import { isInMenu } from './is-in-menu.ts';
import { messages } from './messages.ts';

export function Subcategories({ parentId, categories }: { parentId: number; categories: Categories }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const columns: TableColumnsType<CategoryNode> = [
    { title: common.name, width: 200, render: (_, node) => <Link to={`/categories/${node.id}`}>{nameOf(node)}</Link> },
    { title: 'ID', dataIndex: 'id', width: 80 },
    {
      title: t.inside,
      ellipsis: true,
      render: (_, { id }) => <span className="muted">{categories.childrenOf(id).map(nameOf).join(' · ')}</span>,
    },
    {
      title: t.items,
      width: 100,
      align: 'right',
      render: (_, { id, totalCount }) => <Link to={`/items?cid=${id}`}>{totalCount.toLocaleString('en')}</Link>,
    },
    {
      title: t.menu,
      width: 170,
      align: 'center',
      render: (_, node) =>
        isInMenu(node, categories) ? (
          <StateBadge tone="good">{t.inMenu}</StateBadge>
        ) : (
          <StateBadge tone="neutral">{t.notInMenu}</StateBadge>
        ),
    },
  ];
  return (
    <Panel flush title={parentId === NO_PARENT ? t.topLevel : t.inside}>
      <Table
        key={parentId}
        rowKey="id"
        size="middle"
        scroll={{ x: 640 }}
        columns={columns}
        dataSource={categories.childrenOf(parentId)}
        pagination={{ pageSize: 50, hideOnSinglePage: true, showSizeChanger: false }}
      />
    </Panel>
  );
}
