import { EyeOutlined, UploadOutlined } from '@ant-design/icons';
import type { CategoryNode } from '@taotao/admin/api';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useMessages } from '../i18n/messages.ts';
import { DropZone } from '../images/drop-zone.tsx';
import { FileButton } from '../images/file-button.tsx';
import { UploadList } from '../images/upload-list.tsx';
import { AddButton } from '../page/add-button.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { PageBody, PageFrame } from '../page/page.tsx';
import { QueryView } from '../page/query-view.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { CategoryTree } from '../tree/category-tree.tsx';
import { type Categories, nameOf, useCategories } from '../tree/use-categories.ts';
import './content.css';
import { EntriesPanel } from './entries-panel.tsx';
import { EntryDragging, SlotTarget } from './entry-dragging.tsx';
import { messages } from './messages.ts';
import { SlotOverview } from './slot-overview.tsx';
import { useBannerUploads } from './use-banner-uploads.ts';
import { type EntryTasks, useEntryTasks } from './use-entry-tasks.tsx';

function SlotBody({ slot, slots, tasks }: { slot: CategoryNode; slots: Categories; tasks: EntryTasks }): ReactNode {
  const t = useMessages(messages);
  const canEdit = useCanEdit();
  const uploads = useBannerUploads(slot.id);
  const above = slots.trailOf(slot.parentId).map(nameOf).join(' / ');
  const actions = (
    <>
      <Button href="#/preview?drafts=1" icon={<EyeOutlined aria-hidden />}>
        {t.preview}
      </Button>
      {canEdit && (
        <>
          <FileButton multiple icon={<UploadOutlined aria-hidden />} onFiles={uploads.add}>
            {t.uploadBanners}
          </FileButton>
          <AddButton onClick={() => tasks.edit({ categoryId: slot.id })}>{t.newEntry}</AddButton>
        </>
      )}
    </>
  );
  return (
    <PageBody
      title={nameOf(slot)}
      description={[above, t.slotId(slot.id)].filter(Boolean).join(' · ')}
      actions={actions}
    >
      <DropZone className="slot-body" disabled={!canEdit} onFiles={uploads.add}>
        <UploadList uploads={uploads} />
        <SlotOverview slot={slot} inside={slots.childrenOf(slot.id)}>
          <EntriesPanel slotId={slot.id} tasks={tasks} />
        </SlotOverview>
      </DropZone>
    </PageBody>
  );
}

export function ContentPage(): ReactNode {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const tasks = useEntryTasks();
  const slots = useCategories('/content-categories');
  const params = useParams();
  const slotId = params.slotId === undefined ? undefined : Number(params.slotId);
  const slot = slots.data?.get(slotId);

  const tree = (
    <CategoryTree
      path="/content-categories"
      title={t.slots}
      selectedId={slotId}
      onSelect={(id) => navigate(id === undefined ? '/content' : `/content/${id}`)}
      extra={(node) => <SlotTarget id={node.id} />}
    />
  );

  function body(): ReactNode {
    if (slots.data && slot) return <SlotBody key={slot.id} slot={slot} slots={slots.data} tasks={tasks} />;
    return slotId === undefined ? (
      <PageBody title={t.allContent} description={t.allContentHint}>
        <EntriesPanel tasks={tasks} />
      </PageBody>
    ) : (
      <PageBody title={t.slotId(slotId)}>
        <QueryView query={slots}>{() => <EmptyState title={t.noSuchSlot} />}</QueryView>
      </PageBody>
    );
  }

  return (
    <EntryDragging>
      <PageFrame aside={tree}>{body()}</PageFrame>
      {tasks.dialog}
    </EntryDragging>
  );
}
