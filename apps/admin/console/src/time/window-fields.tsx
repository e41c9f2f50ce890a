import { WINDOW } from '@taotao/model';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import { explainRefusal } from '../api/explain-error.ts';
import { say, useMessages } from '../i18n/messages.ts';
import { messages } from './messages.ts';
import { ShopTimeInput } from './shop-time-input.tsx';
import { READABLE_TIME, TYPING_PAUSE } from './time-rules.ts';
import { useShopTime } from './use-shop-time.ts';

/** The `startAt` and `endAt` fields of a form. */
export function WindowFields({ disabled }: { disabled?: boolean }): ReactNode {
  const t = useMessages(messages);
  const form = Form.useFormInstance();
  const time = useShopTime();

  async function checkOrder(_rule: unknown, endAt: number | null): Promise<void> {
    const startAt: number | null = form.getFieldValue('startAt');
    if (startAt && endAt && endAt <= startAt) throw new Error(explainRefusal('ends-before-start', null));
  }

  return (
    <div className="form-columns">
      <Form.Item
        name="startAt"
        label={say(WINDOW.startAt.label)}
        extra={t.inZone(time.zoneLabel())}
        rules={[READABLE_TIME]}
        validateDebounce={TYPING_PAUSE}
      >
        <ShopTimeInput placeholder={t.atOnce} disabled={disabled} />
      </Form.Item>
      <Form.Item
        name="endAt"
        label={say(WINDOW.endAt.label)}
        dependencies={['startAt']}
        rules={[READABLE_TIME, { validator: checkOrder }]}
        validateDebounce={TYPING_PAUSE}
      >
        <ShopTimeInput placeholder={t.never} disabled={disabled} />
      </Form.Item>
    </div>
  );
}
