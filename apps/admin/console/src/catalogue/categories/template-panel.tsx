import { ProfileOutlined } from '@ant-design/icons';
import type { ParamTemplate } from '@taotao/admin/api';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../i18n/common-messages.ts';
import { useMessages } from '../../i18n/messages.ts';
import { EmptyState } from '../../page/empty-state.tsx';
import { Panel } from '../../page/panel.tsx';
import { QueryView } from '../../page/query-view.tsx';
import { useCanEdit } from '../../session/use-actor.ts';
import { TemplateDrawer } from '../templates/template-drawer.tsx';
import { TemplateSummary } from '../templates/template-summary.tsx';
import { useTemplateOf } from '../templates/use-template-of.ts';
import { messages } from './messages.ts';

export function TemplatePanel({ itemCatId }: { itemCatId: number }): ReactNode {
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
