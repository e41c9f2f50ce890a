import { CalendarOutlined } from '@ant-design/icons';
import { Button, Input, type InputProps, Popover } from 'antd';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { useTypedValue } from '../page/use-typed-value.ts';
import { messages } from './messages.ts';
import { parseTime } from './parse-time.ts';
import { TimePanel } from './time-panel.tsx';
import { useShopTime } from './use-shop-time.ts';
import './time.css';

interface ShopTimeInputProps extends Pick<InputProps, 'id' | 'placeholder' | 'disabled' | 'status'> {
  /** Epoch milliseconds, or NaN for text that is no time. */
  value?: number | null;
  onChange?: (value: number | null) => void;
  /** Called after a pick, on Enter and on leaving the field. */
  onFinish?: (value: number | null) => void;
}

/** Each key and each pick changes the value at once, so a save can never get another time than the field shows. */
export function ShopTimeInput({ value = null, onChange, onFinish, ...input }: ShopTimeInputProps): ReactNode {
  const t = useMessages(messages);
  const time = useShopTime();
  const [open, setOpen] = useState(false);
  const at = Number.isNaN(value) ? null : value;
  const written = at === null ? '' : time.format(at);
  const text = useTypedValue(value, written, (typed) => parseTime(typed, time), onChange);

  function finishTyping(): void {
    text.onBlur();
    onFinish?.(value);
  }

  function pick(picked: number | null): void {
    onChange?.(picked);
    onFinish?.(picked);
  }

  /** Escape would otherwise close the whole form. */
  function closeOnEscape(event: KeyboardEvent): void {
    if (!open || event.key !== 'Escape') return;
    event.stopPropagation();
    setOpen(false);
  }

  const calendar = (
    <Popover
      trigger="click"
      placement="bottomRight"
      align={{ overflow: { adjustY: true, shiftX: true, shiftY: true } }}
      arrow={false}
      destroyOnHidden
      open={open}
      onOpenChange={setOpen}
      content={<TimePanel value={at} onPick={pick} onClose={() => setOpen(false)} />}
    >
      <Button
        type="text"
        size="small"
        icon={<CalendarOutlined />}
        aria-label={t.calendar}
        // Tab goes from one time to the next. The keyboard has no need of a calendar.
        tabIndex={-1}
        disabled={input.disabled}
      />
    </Popover>
  );

  return (
    <div className="shop-time-input" onKeyDownCapture={closeOnEscape}>
      <Input
        {...input}
        autoComplete="off"
        suffix={calendar}
        {...text}
        onBlur={finishTyping}
        onPressEnter={finishTyping}
      />
    </div>
  );
}
