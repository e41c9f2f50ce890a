import type { AdminContent, Campaign } from '@taotao/admin/api';
import { MAX_CHARACTERS } from '@taotao/admin/field-limits';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { changing, useEmptySlotCheck } from '../content/use-empty-slot-check.tsx';
import { EditDrawer } from '../editing/edit-drawer.tsx';
import { lengthRule, REQUIRED_TEXT } from '../editing/text-rules.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { WindowFields } from '../time/window-fields.tsx';
import { campaignView } from './campaign-view.tsx';
import { messages } from './messages.ts';
import { useCampaignWrites } from './use-campaign-writes.tsx';

interface CampaignDrawerProps {
  campaign?: Campaign;
  /** The entries that a new campaign starts with. */
  entries?: AdminContent[];
  onClose: () => void;
}

export function CampaignDrawer({ campaign, entries = [], onClose }: CampaignDrawerProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const navigate = useNavigate();
  const { mayMove } = useCampaignWrites();
  const mayChange = useEmptySlotCheck();

  async function check(next: Campaign, current: Partial<Campaign>): Promise<boolean> {
    if (!campaign) return mayChange(changing(entries, { status: 'draft' }));
    const moved = next.startAt !== current.startAt || next.endAt !== current.endAt;
    return !(moved && next.armed) || mayMove(next);
  }

  return (
    <EditDrawer<Campaign>
      view={campaignView}
      title={campaign ? t.editCampaign : t.newCampaign}
      width={620}
      id={campaign?.id}
      row={campaign ?? { entryIds: entries.map((entry) => entry.id) }}
      beforeSave={check}
      doneText={(next) => (next.armed ? undefined : t.savedUnarmed)}
      onSaved={({ id }) => campaign ?? navigate(`/campaigns/${id}`)}
      onClose={onClose}
    >
      <Form.Item name="name" label={common.name} rules={[REQUIRED_TEXT, lengthRule(MAX_CHARACTERS.campaign.name)]}>
        <Input />
      </Form.Item>
      <WindowFields />
    </EditDrawer>
  );
}
