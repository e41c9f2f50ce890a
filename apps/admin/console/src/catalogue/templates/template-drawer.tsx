import type { ParamTemplate } from '@taotao/admin/api';
import { Alert, Form } from 'antd';
import type { ReactNode } from 'react';
import { EditDrawer } from '../../editing/edit-drawer.tsx';
import { fieldLabel } from '../../history/entity-view.ts';
import { useMessages } from '../../i18n/messages.ts';
import { CategorySelect } from '../../tree/category-select.tsx';
import { readTemplate } from '../parameters/param-data.ts';
import { GroupsInput } from './groups-input.tsx';
import { messages } from './messages.ts';
import { templateView } from './template-view.tsx';
import { useTemplateOf } from './use-template-of.ts';

interface TemplateDrawerProps {
  template: Partial<ParamTemplate>;
  onClose: () => void;
}

export function TemplateDrawer({ template, onClose }: TemplateDrawerProps): ReactNode {
  const t = useMessages(messages);
  const inUse = useTemplateOf(template.itemCatId ?? undefined).data?.rows[0];
  const isUnused = template.id !== undefined && inUse !== undefined && inUse.id !== template.id;

  async function checkGroups(_rule: unknown, paramData: string | undefined): Promise<void> {
    const groups = readTemplate(paramData);
    if (groups?.every(({ params }) => params.length === 0)) throw new Error(t.needsGroup);
    if (groups?.some(({ group }) => !group)) throw new Error(t.needsName);
  }

  const title = template.id === undefined ? t.add : t.edit;
  return (
    <EditDrawer view={templateView} title={title} id={template.id} row={template} width={600} onClose={onClose}>
      {isUnused && <Alert className="form-notice" type="warning" showIcon title={t.unused} />}
      <Form.Item name="itemCatId" label={fieldLabel(templateView, 'itemCatId')} rules={[{ required: true }]}>
        <CategorySelect path="/item-categories" leavesOnly />
      </Form.Item>
      <Form.Item
        name="paramData"
        label={fieldLabel(templateView, 'paramData')}
        extra={t.hint}
        required
        rules={[{ validator: checkGroups, validateTrigger: 'onSubmit' }]}
      >
        <GroupsInput />
      </Form.Item>
    </EditDrawer>
  );
}
