import { EyeOutlined, UploadOutlined } from '@ant-design/icons';
import { type CategoryNode, contentApi } from '@taotao/admin-api';
import { contentCategory, content as contentModel } from '@taotao/model';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { call } from '../api/api.ts';
import { useApiQuery } from '../api/use-api-query.ts';
import { type Categories, nameOf, useCategories } from '../entities/use-categories.ts';
import { translate, useMessages } from '../i18n/messages.ts';
import { DropZone } from '../images/drop-zone.tsx';
import { FileButton } from '../images/file-button.tsx';
import { UploadList } from '../images/upload-list.tsx';
import { type Uploads, useUploads } from '../images/use-uploads.ts';
import { AddButton } from '../page/add-button.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { PageBody, PageFrame } from '../page/page.tsx';
import { Panel } from '../page/panel.tsx';
import { QueryView } from '../page/query-view.tsx';
import { useSave } from '../saving/use-save.ts';
import { describeGap } from '../schedule/slot-gap.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { MINUTE } from '../time/shop-time.ts';
import { useShopTime } from '../time/use-shop-time.ts';
import { CategoryTree } from '../tree/category-tree.tsx';
import { EntriesPanel } from './entries-panel.tsx';
import { EntryDragging, SlotTarget } from './entry-dragging.tsx';
import { messages } from './messages.ts';
import { SlotTimeline } from './slot-timeline.tsx';
import { type EntryTasks, useEntryTasks } from './use-entry-tasks.tsx';
import './content.css';

/** Each image becomes a draft in the slot, named after its file. */
function useBannerUploads(categoryId: number): Uploads {
  const { save } = useSave();
  return useUploads((pic, file) => {
    const title = [...file.name.replace(/\.\w+$/, '')].slice(0, contentModel.fields.title.maxLength).join('');
    const saving = call(contentApi.create, { body: { categoryId, title, pic, status: 'draft' }, intent: file });
    return save(saving, translate(messages).draftSaved);
  });
}

interface SlotOverviewProps {
  slot: CategoryNode;
  inside: CategoryNode[];
  /** The slot's entries. */
  children: ReactNode;
}

function SlotOverview({ slot, inside, children }: SlotOverviewProps): ReactNode {
  const t = useMessages(messages);
  const time = useShopTime();
  const query = useApiQuery(contentApi.timeline, { params: { id: slot.id }, refetchInterval: MINUTE });
  const gap = slot.count > 0 ? query.data?.gaps[0] : undefined;
  return (
    <>
      {gap && <Alert type="warning" showIcon title={t.emptySpan(describeGap(gap, time))} />}
      {inside.length > 0 && (
        <Panel title={t.slotsInside}>
          <div className="slot-cards">
            {inside.map((node) => (
              <Link key={node.id} to={`/content/${node.id}`}>
                <strong className="ellipsis">{nameOf(node)}</strong>
                <span className="muted">{t.entryCount(node.totalCount)}</span>
              </Link>
            ))}
          </div>
        </Panel>
      )}

      {slot.count > 0 && <QueryView query={query}>{(timeline) => <SlotTimeline timeline={timeline} />}</QueryView>}
      {(inside.length === 0 || slot.count > 0) && children}
    </>
  );
}

function SlotBody({ slot, slots, tasks }: { slot: CategoryNode; slots: Categories; tasks: EntryTasks }): ReactNode {
  const t = useMessages(messages);
  const canEdit = useCanEdit();
  const uploads = useBannerUploads(slot.id);
  const above = slots.trailOf(slot.parentId).map(nameOf).join(' / ');
  const actions = (
    <>
      <Button href="#/preview?mode=drafts" icon={<EyeOutlined aria-hidden />}>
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
  const slots = useCategories(contentCategory);
  const params = useParams();
  const slotId = params.slotId === undefined ? undefined : Number(params.slotId);
  const slot = slots.data?.get(slotId);

  const tree = (
    <CategoryTree
      model={contentCategory}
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
