import {
  campaignApi,
  fenOf,
  type Language,
  type PriceRule,
  type RuleOutcome,
  salePriceApi,
  yuanOf,
} from '@taotao/admin-api';
import { type Campaign, item, salePrice } from '@taotao/model';
import { Alert, Checkbox, Form, Input, Radio } from 'antd';
import { type ReactNode, useId, useState } from 'react';
import { call, read } from '../api/api.ts';
import { explainError } from '../api/explain-error.ts';
import type { Intent } from '../api/send-request.ts';
import { useApiQuery } from '../api/use-api-query.ts';
import { FormDialog } from '../editing/form-dialog.tsx';
import { describePriceWarning } from '../effects/price-warning.tsx';
import { useCheckedSave } from '../effects/use-checked-save.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useLanguage } from '../i18n/language.ts';
import { say, useMessages } from '../i18n/messages.ts';
import { FittedTable } from '../page/fitted-table.tsx';
import { LoadingState } from '../page/loading-state.tsx';
import { useSettled } from '../page/use-settled.ts';
import { useSave } from '../saving/use-save.ts';
import { percentOfListFrom } from './discount.ts';
import { LiveNotice } from './live-notice.tsx';
import { messages } from './messages.ts';
import { priceColumns } from './price-columns.tsx';

const KINDS = ['percentOfList', 'amountOff', 'price'] as const;
type Kind = (typeof KINDS)[number];
type OutcomeRow = RuleOutcome['rows'][number];

/** What the dialog prices: new items, or some that have a price. One of those starts from its `price`. */
export interface RuleSubject {
  items: Pick<PriceRule, 'ids' | 'filter' | 'except' | 'priced'>;
  title: string;
  price?: number;
  isAdding?: boolean;
}

function amountOf(kind: Kind, text: string, language: Language): number | undefined {
  if (kind === 'percentOfList') return percentOfListFrom(text, language);
  const fen = fenOf(text) ?? -1;
  return fen >= (kind === 'price' ? 0 : 1) && fen <= salePrice.fields.price.maximum ? fen : undefined;
}

function Outcome({ outcome }: { outcome: RuleOutcome }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const { matched, changed, added, updated, tooCheap, warnings, rows } = outcome;
  const notes = [...(tooCheap.count > 0 ? [t.tooCheap(tooCheap.count)] : []), ...warnings.map(describePriceWarning)];
  return (
    <>
      <strong role="status">{t.tally(added, updated, matched - changed - tooCheap.count)}</strong>
      {notes.length > 0 && <Alert type="warning" showIcon title={notes.map((note) => <div key={note}>{note}</div>)} />}
      {rows.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div className="rule-rows" tabIndex={0}>
          <FittedTable<OutcomeRow>
            rowKey="itemId"
            size="small"
            pagination={false}
            dataSource={rows}
            columns={[
              { title: say(item.label), render: (_, { title }) => <div className="ellipsis">{title}</div> },
              ...priceColumns<OutcomeRow>('md'),
            ]}
          />
          {changed > rows.length && <div className="row-note">{common.andMore(changed - rows.length)}</div>}
        </div>
      )}
    </>
  );
}

interface RuleDialogProps {
  campaign: Campaign;
  subject: RuleSubject;
  onSaved: () => void;
  onClose: () => void;
}

/** Gives items a price, a discount or an amount off. It saves only what it has shown the outcome of. */
export function RuleDialog({ campaign, subject, onSaved, onClose }: RuleDialogProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const checkedSave = useCheckedSave();
  const { save } = useSave();
  const inputId = useId();
  const [kind, setKind] = useState<Kind>(subject.price === undefined ? 'percentOfList' : 'price');
  // Each way has its own text, so that a price of 20 never turns into 20% off.
  const [texts, setTexts] = useState<Partial<Record<Kind, string>>>(
    subject.price === undefined ? {} : { price: yuanOf(subject.price) },
  );
  const [keepExisting, setKeepExisting] = useState(false);
  // A save reads again whatever is on screen, and need not wait for an outcome that is about to close.
  const [isSaving, setIsSaving] = useState(false);
  const text = texts[kind] ?? '';
  const amount = amountOf(kind, text, language);
  const isSettled = useSettled(text);
  const request = {
    params: { id: campaign.id },
    body: { ...subject.items, [kind]: amount, keepExisting, skipTooCheap: true },
  };
  const enabled = amount !== undefined && isSettled;
  const preview = useApiQuery(salePriceApi.previewRule, {
    ...request,
    enabled: enabled && !isSaving,
    keepPrevious: true,
  });
  const outcome = amount === undefined ? undefined : preview.data;
  const isCurrent = enabled && preview.isSuccess && !preview.isPlaceholderData;
  const isDiscount = kind === 'percentOfList';

  /** A dry run is as slow as the save, so it is made only to ask of a doubtful price, or one unexpectedly live. */
  async function submit(intent: Intent): Promise<boolean> {
    const input = { ...request, intent };
    const { armed } = await read(campaignApi.read, { params: request.params });
    if (armed && !(campaign.armed && outcome?.warnings.length === 0)) {
      const check = { purpose: () => campaign.armed };
      if (!(await checkedSave(salePriceApi.applyRule, input, check))) return false;
    } else await save(call(salePriceApi.applyRule, input), armed ? undefined : t.savedUnarmed);
    onSaved();
    return true;
  }

  return (
    <FormDialog
      title={subject.title}
      width={680}
      okText={campaign.armed ? t.saveLive : undefined}
      okDisabled={!isCurrent}
      onSubmit={(_values, intent) => {
        setIsSaving(true);
        return submit(intent).finally(() => setIsSaving(false));
      }}
      onClose={onClose}
    >
      <Form.Item>
        <Radio.Group
          block
          aria-label={t.kind}
          optionType="button"
          options={KINDS.map((value) => ({ value, label: t[value] }))}
          value={kind}
          onChange={({ target }) => setKind(target.value)}
        />
      </Form.Item>
      <Form.Item
        label={t[`${kind}Label`]}
        htmlFor={inputId}
        validateStatus={text && isSettled && amount === undefined ? 'error' : undefined}
        help={isDiscount && amount ? t.pays(amount) : t[`${kind}Hint`]}
      >
        <Input
          id={inputId}
          data-first-field
          inputMode="decimal"
          autoComplete="off"
          prefix={isDiscount ? undefined : '¥'}
          suffix={isDiscount ? t.discountUnit : undefined}
          value={text}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTexts({ ...texts, [kind]: target.value })}
        />
      </Form.Item>
      <div className="stack rule-dialog">
        {amount !== undefined && (
          <section className="stack" aria-label={t.outcome} aria-busy={!isCurrent && !preview.error}>
            {preview.error && <Alert type="error" showIcon title={explainError(preview.error)} />}
            {outcome ? <Outcome outcome={outcome} /> : !preview.error && <LoadingState />}
          </section>
        )}
        {subject.isAdding && (keepExisting || Boolean(outcome?.updated)) && (
          <Checkbox checked={keepExisting} onChange={({ target }) => setKeepExisting(target.checked)}>
            {t.keepExisting}
          </Checkbox>
        )}
        <LiveNotice campaign={campaign} />
      </div>
    </FormDialog>
  );
}
