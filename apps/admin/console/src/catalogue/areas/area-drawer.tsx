import type { AdminArea } from '@taotao/admin/api';
import { MAX_CHARACTERS, MAX_INT } from '@taotao/admin/field-limits';
import { Form, Input, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import { EditDrawer } from '../../editing/edit-drawer.tsx';
import { lengthRule, requiredTextRule } from '../../editing/text-rules.ts';
import { fieldLabel } from '../../history/entity-view.ts';
import { useMessages } from '../../i18n/messages.ts';
import { areaView } from './area-view.ts';
import { messages } from './messages.ts';

export function AreaDrawer({ area, onClose }: { area: Partial<AdminArea>; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const title = area.areaId === undefined ? t.add : t.edit;
  return (
    <EditDrawer view={areaView} title={title} id={area.areaId} row={area} width={480} onClose={onClose}>
      <Form.Item
        name="areaName"
        label={fieldLabel(areaView, 'areaName')}
        rules={[
          requiredTextRule(area.areaId === undefined ? undefined : area.areaName),
          lengthRule(MAX_CHARACTERS.area.areaName),
        ]}
      >
        <Input />
      </Form.Item>
      <Form.Item
        name="priority"
        label={fieldLabel(areaView, 'priority')}
        extra={t.priorityHint}
        rules={[{ required: area.priority !== null }]}
      >
        <InputNumber className="full-width" precision={0} min={-MAX_INT} max={MAX_INT} />
      </Form.Item>
    </EditDrawer>
  );
}
