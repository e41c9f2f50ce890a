import type { CampaignWarning } from '@taotao/admin-api';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { titleOf } from '../schedule/entry-state.tsx';
import { SlotGap } from '../schedule/slot-gap.tsx';
import { messages } from './messages.ts';

const MOST_LISTED = 10;

export function WarningList({ warnings }: { warnings: CampaignWarning[] }): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);

  function describe(warning: CampaignWarning): ReactNode {
    if (warning.code === 'missing-image') return t[warning.code](titleOf(warning));
    if (warning.code === 'price-overlap') return t[warning.code](warning.count, warning.name);
    if ('count' in warning) return t[warning.code](warning.count);
    if (warning.code !== 'slot-empty') return t[warning.code];
    return (
      <>
        {t[warning.code]} <SlotGap {...warning} />
      </>
    );
  }

  const list = (
    <ul className="plain-list">
      {warnings.slice(0, MOST_LISTED).map((warning) => (
        <li key={JSON.stringify(warning)}>{describe(warning)}</li>
      ))}
      {warnings.length > MOST_LISTED && <li>{common.andMore(warnings.length - MOST_LISTED)}</li>}
    </ul>
  );
  return <Alert type="warning" title={t.warnings(warnings.length)} description={list} />;
}
