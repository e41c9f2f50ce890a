import dayjsConfig from '@rc-component/picker/generate/dayjs';
import { DatePicker } from 'antd';
import dayjs, { type Dayjs } from 'dayjs';
import 'dayjs/locale/zh-cn';
import { type ReactNode, type SyntheticEvent, useMemo, useRef } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { messages } from './messages.ts';
import type { ShopTime } from './shop-time.ts';
import { useShopTime } from './use-shop-time.ts';

const FORMATS = ['YYYY-MM-DD HH:mm:ss', 'YYYY-MM-DD HH:mm', 'YYYY-MM-DD', 'YYYY-M-D H:mm', 'YYYY/M/D H:mm', 'YYYY/M/D'];

function parseWallClock(text: string): Dayjs | null {
  const plain = text.normalize('NFKC').trim();
  return FORMATS.map((format) => dayjs.utc(plain, format, true)).find((day) => day.isValid()) ?? null;
}

/** A picker that works in the shop's wall clock throughout, so “Now” and “Today” are the shop's too. */
function pickerFor(time: ShopTime): ReturnType<typeof DatePicker.generatePicker<Dayjs>> {
  return DatePicker.generatePicker<Dayjs>({
    ...dayjsConfig,
    getNow: () => time.toWallClock(time.now()),
    getFixedDate: (text) => dayjs.utc(text),
    locale: {
      ...dayjsConfig.locale,
      parse: (_locale, text) => parseWallClock(text),
    },
  });
}

interface ShopTimeInputProps {
  id?: string;
  /** Epoch milliseconds, or NaN for text that is no time. */
  value?: number | null;
  onChange?: (value: number | null) => void;
  placeholder?: string;
  disabled?: boolean;
  'aria-label'?: string;
}

export function ShopTimeInput({ value, onChange, ...input }: ShopTimeInputProps): ReactNode {
  const t = useMessages(messages);
  const time = useShopTime();
  const typed = useRef(false);
  const Picker = useMemo(() => pickerFor(time), [time]);
  const ahead = (amount: number, unit: 'hour' | 'day'): Dayjs =>
    time.toWallClock(time.now()).add(amount, unit).startOf(unit);
  const wallClock = useMemo(() => (value ? time.toWallClock(value) : null), [time, value]);

  /** The picker would quietly go back to its last time, and a mistyped start would then publish at once. */
  function settleText({ target }: SyntheticEvent): void {
    if (!(target instanceof HTMLInputElement) || !typed.current) return;
    typed.current = false;
    const parsed = parseWallClock(target.value);
    if (parsed) onChange?.(time.fromWallClock(parsed));
    else onChange?.(target.value.trim() === '' ? null : Number.NaN);
  }

  return (
    <div
      className="shop-time-input"
      onInputCapture={() => {
        typed.current = true;
      }}
      onBlurCapture={settleText}
      onKeyDownCapture={(event) => event.key === 'Enter' && settleText(event)}
    >
      <Picker
        {...input}
        preserveInvalidOnBlur
        style={{ width: '100%' }}
        showTime={{ format: 'HH:mm', defaultOpenValue: ahead(0, 'day') }}
        needConfirm={false}
        format={FORMATS}
        value={wallClock}
        onChange={(picked) => onChange?.(picked ? time.fromWallClock(picked) : null)}
        presets={[
          { label: t.nextHour, value: () => ahead(1, 'hour') },
          { label: t.midnight, value: () => ahead(1, 'day') },
          { label: t.tomorrowMorning, value: () => ahead(1, 'day').hour(10) },
          { label: t.inAWeek, value: () => ahead(7, 'day') },
        ]}
      />
    </div>
  );
}
