import { DownloadOutlined, UploadOutlined } from '@ant-design/icons';
import type { AdminItem } from '@taotao/admin/api';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Paged } from '../../api/paged.ts';
import { useApiQuery } from '../../api/use-api-query.ts';
import { useMessages } from '../../i18n/messages.ts';
import { Page } from '../../page/page.tsx';
import { useCanEdit } from '../../session/use-actor.ts';
import { nameOf, useCategories } from '../../tree/use-categories.ts';
import '../catalogue.css';
import { AddButton } from '../../page/add-button.tsx';
import { useListParams } from '../../page/use-list-params.ts';
import { ItemCategoryTree } from '../categories/item-category-tree.tsx';
import { ExportDialog } from '../spreadsheets/export-dialog.tsx';
import { ImportDialog } from '../spreadsheets/import-dialog.tsx';
import { ItemTable } from './item-table.tsx';
import { messages } from './messages.ts';
import { useItemEditor } from './use-item-editor.tsx';

export function ItemsPage(): ReactNode {
  const t = useMessages(messages);
  const canEdit = useCanEdit();
  const categories = useCategories('/item-categories').data;
  const { page, filter: given, setFilter } = useListParams();
  const cid = Number(given('cid')) || undefined;
  const filter = { cid, status: Number(given('status')) || undefined, search: given('search') || undefined };
  const items = useApiQuery<Paged<AdminItem>>('/items', { ...filter, page }, { keepPrevious: true });
  const editor = useItemEditor();
  const [dialog, setDialog] = useState<'import' | 'export'>();

  const total = items.data?.total;
  const place = cid ? categories?.trailOf(cid).map(nameOf).join(' / ') || `#${cid}` : t.allCategories;
  const leaf = cid && categories?.get(cid) && categories.childrenOf(cid).length === 0 ? cid : undefined;

  const actions = (
    <>
      <Button
        icon={<DownloadOutlined aria-hidden />}
        disabled={total === undefined}
        onClick={() => setDialog('export')}
      >
        {t.export}
      </Button>
      {canEdit && (
        <Button icon={<UploadOutlined aria-hidden />} onClick={() => setDialog('import')}>
          {t.import}
        </Button>
      )}
      <AddButton onClick={() => editor.create(leaf)}>{t.add}</AddButton>
    </>
  );

  return (
    <Page
      title={t.title}
      description={total === undefined ? place : `${place} · ${t.count(total)}`}
      actions={actions}
      aside={<ItemCategoryTree selectedId={cid} onSelect={(id) => setFilter('cid', String(id ?? ''))} />}
    >
      <ItemTable items={items} filter={filter} onOpen={editor.open} />
      {editor.drawer}
      {dialog === 'export' && <ExportDialog filter={filter} total={total ?? 0} onClose={() => setDialog(undefined)} />}
      {dialog === 'import' && <ImportDialog onClose={() => setDialog(undefined)} />}
    </Page>
  );
}
