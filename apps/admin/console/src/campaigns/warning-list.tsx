import type { CampaignWarning } from '@taotao/admin-api';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { describePriceWarning, PriceExamples } from '../effects/price-warning.tsx';
import { pricesOf } from '../entities/campaign-link.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { useMessages } from '../i18n/messages.ts';
import { titleOf } from '../schedule/entry-state.tsx';
import { SlotGap } from '../schedule/slot-gap.tsx';
import { messages } from './messages.ts';

const MOST_LISTED = 10;

interface WarningListProps {
  warnings: CampaignWarning[];
  /** With it, a warning links to its prices. Without, it gives examples. */
  campaignId?: number;
}

export function WarningList({ warnings, campaignId }: WarningListProps): ReactNode {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);

  function describe(warning: CampaignWarning): ReactNode {
    if ('contentId' in warning) return t[warning.code](titleOf(warning));
    if ('count' in warning) {
      return (
        <>
          {describePriceWarning(warning)}{' '}
          {campaignId ? (
            <Link to={pricesOf(campaignId, { warning: warning.code })}>{t.showPrices}</Link>
          ) : (
            <PriceExamples {...warning} />
          )}
        </>
      );
    }
    if (warning.code !== 'slot-empty') return t[warning.code];
    return (
      <>
        {t[warning.code]} <SlotGap {...warning} />
      </>
    );
  }

  // Many missing images must not push a wrong price off the list.
  const ordered = warnings.toSorted((a, b) => Number('count' in b) - Number('count' in a));
  const list = (
    <ul className="plain-list">
      {ordered.slice(0, MOST_LISTED).map((warning) => (
        <li key={JSON.stringify(warning)}>{describe(warning)}</li>
      ))}
      {warnings.length > MOST_LISTED && <li>{common.andMore(warnings.length - MOST_LISTED)}</li>}
    </ul>
  );
  return <Alert type="warning" title={t.warnings(warnings.length)} description={list} />;
}
