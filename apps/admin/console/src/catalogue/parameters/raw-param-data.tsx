import { Alert, Input } from 'antd';
import type { ReactNode } from 'react';
import { useMessages } from '../../i18n/messages.ts';
import { messages } from './messages.ts';

export interface ParamDataControl {
  id?: string;
  /** JSON text. */
  value?: string | null;
  onChange?: (paramData: string | null) => void;
}

/** For stored text that no form can be built from. */
export function RawParamData({ id, value, onChange }: ParamDataControl): ReactNode {
  return (
    <div className="parameter-groups">
      <Alert type="warning" showIcon title={useMessages(messages).unreadable} />
      <Input.TextArea id={id} rows={6} value={value ?? ''} onChange={(event) => onChange?.(event.target.value)} />
    </div>
  );
}
