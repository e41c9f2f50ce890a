import { type Content, content as contentModel } from '@taotao/model';
import { Alert, Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { EditDrawer } from '../editing/edit-drawer.tsx';
import { formFields, REQUIRED_TEXT } from '../editing/form-fields.ts';
import { CampaignLink } from '../entities/campaign-link.tsx';
import { fieldLabel } from '../entities/entity-view.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { ImageInput } from '../images/image-input.tsx';
import { RichTextEditor } from '../rich-text/rich-text-editor.tsx';
import { stateOf } from '../schedule/entry-state.tsx';
import { useCanEdit } from '../session/use-actor.ts';
import { useShopTime } from '../time/use-shop-time.ts';
import { WindowFields } from '../time/window-fields.tsx';
import { ItemSelect } from './item-select.tsx';
import { messages } from './messages.ts';

interface EntryDrawerProps {
  /** A stored entry, or just the slot of a new one. */
  entry: Partial<Content>;
  onClose: () => void;
}

const NEW_ENTRY = { status: 'published', startAt: null, endAt: null } as const;

/** An entry that has no title yet takes its item's. */
function ItemField(): ReactNode {
  const t = useMessages(messages);
  const form = Form.useFormInstance();
  return (
    <Form.Item {...formFields(contentModel)('itemId')} extra={t.itemHint}>
      <ItemSelect onPick={({ title }) => form.getFieldValue('title') || form.setFieldValue('title', title)} />
    </Form.Item>
  );
}

export function EntryDrawer({ entry, onClose }: EntryDrawerProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const time = useShopTime();
  const canEdit = useCanEdit();
  const { id, campaignId } = entry;

  const fields = formFields(contentModel, entry);
  const field = (name: keyof Content, control: ReactNode): ReactNode => (
    <Form.Item {...fields(name)}>{control}</Form.Item>
  );
  const titleRules = [...fields('title').rules, ...(id === undefined ? [REQUIRED_TEXT] : [])];

  function doneText(saved: Content): string | undefined {
    const state = stateOf(saved, time.now());
    if (state === 'scheduled' && saved.startAt) return t.scheduledFor(time.format(saved.startAt));
    return state === 'draft' ? t.draftSaved : undefined;
  }

  return (
    <EditDrawer
      model={contentModel}
      title={id === undefined ? t.newEntry : canEdit ? t.editEntry : t.viewEntry}
      row={{ ...NEW_ENTRY, ...entry }}
      doneText={doneText}
      onClose={onClose}
    >
      <div className="form-columns">
        <Form.Item {...fields('title')} rules={titleRules}>
          <Input />
        </Form.Item>
        {field('subTitle', <Input />)}
      </div>
      <ItemField />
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
              aria-label={fieldLabel(contentModel, 'status')}
              optionType="button"
              options={(['published', 'draft'] as const).map((value) => ({ value, label: common[value] }))}
            />
          </Form.Item>
        )}
        <WindowFields disabled={campaignId ? true : undefined} />
      </fieldset>
      {field('titleDesc', <Input.TextArea autoSize />)}
      {field('pic2', <ImageInput />)}
      {field('content', <RichTextEditor label={fields('content').label} />)}
    </EditDrawer>
  );
}
