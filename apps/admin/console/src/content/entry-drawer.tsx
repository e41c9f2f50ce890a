import type { AdminContent } from '@taotao/admin/api';
import { MAX_CHARACTERS } from '@taotao/admin/field-limits';
import { Alert, Form, type FormRule, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { CampaignLink } from '../campaigns/campaign-link.tsx';
import { EditDrawer } from '../editing/edit-drawer.tsx';
import { lengthRule, REQUIRED_TEXT } from '../editing/text-rules.ts';
import { fieldLabel } from '../history/entity-view.ts';
import { useMessages } from '../i18n/messages.ts';
import { ImageInput } from '../images/image-input.tsx';
import { RichTextEditor } from '../rich-text/rich-text-editor.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { useShopTime } from '../time/use-shop-time.ts';
import { WindowFields } from '../time/window-fields.tsx';
import { contentView } from './content-view.tsx';
import { stateOf } from './entry-state.tsx';
import { messages } from './messages.ts';
import { useEmptySlotCheck } from './use-empty-slot-check.tsx';

interface EntryDrawerProps {
  /** A stored entry, or just the slot of a new one. */
  entry: Partial<AdminContent>;
  onClose: () => void;
}

const NEW_ENTRY = { status: 'published', startAt: null, endAt: null } as const;

export function EntryDrawer({ entry, onClose }: EntryDrawerProps): ReactNode {
  const t = useMessages(messages);
  const time = useShopTime();
  const canEdit = useCanEdit();
  const mayChange = useEmptySlotCheck();
  const { id, campaignId } = entry;

  const field = (name: keyof typeof MAX_CHARACTERS.content, control: ReactNode, rules: FormRule[] = []): ReactNode => (
    <Form.Item
      name={name}
      label={fieldLabel(contentView, name)}
      rules={[...rules, lengthRule(MAX_CHARACTERS.content[name])]}
    >
      {control}
    </Form.Item>
  );

  function doneText(next: AdminContent): string | undefined {
    const state = stateOf(next, time.now());
    if (state === 'scheduled' && next.startAt) return t.scheduledFor(time.format(next.startAt));
    return state === 'draft' ? t.draftSaved : undefined;
  }

  return (
    <EditDrawer<AdminContent>
      view={contentView}
      title={id === undefined ? t.newEntry : canEdit ? t.editEntry : t.viewEntry}
      id={id}
      row={{ ...NEW_ENTRY, ...entry }}
      beforeSave={async (next) => id === undefined || mayChange([{ id, from: next, to: next }])}
      doneText={doneText}
      onClose={onClose}
    >
      <div className="form-columns">
        {field('title', <Input />, id === undefined ? [REQUIRED_TEXT] : [])}
        {field('subTitle', <Input />)}
      </div>
      {field('url', <Input placeholder={canEdit ? 'https://' : undefined} />)}
      {field('pic', <ImageInput />)}
      <fieldset className="form-group" aria-label={t.schedule}>
        {campaignId ? (
          <Alert
            type="info"
            title={
              <>
                {t.inCampaign} <CampaignLink id={campaignId} />
              </>
            }
          />
        ) : (
          <Form.Item name="status">
            <Radio.Group
              aria-label={fieldLabel(contentView, 'status')}
              optionType="button"
              options={(['published', 'draft'] as const).map((value) => ({ value, label: t[value] }))}
            />
          </Form.Item>
        )}
        <WindowFields disabled={campaignId ? true : undefined} />
      </fieldset>
      {field('titleDesc', <Input.TextArea autoSize />)}
      {field('pic2', <ImageInput />)}
      <Form.Item name="content" label={fieldLabel(contentView, 'content')}>
        <RichTextEditor label={fieldLabel(contentView, 'content')} />
      </Form.Item>
    </EditDrawer>
  );
}
