import { FlagOutlined } from '@ant-design/icons';
import type { PriceFilter } from '@taotao/admin-api';
import { type Campaign, campaign } from '@taotao/model';
import type { ReactNode } from 'react';
import { Link, useInRouterContext } from 'react-router';
import { useRowName } from './use-row-name.ts';

/** A question is rendered outside the router, and gets the name alone. */
export function CampaignLink({ id }: { id: number }): ReactNode {
  const { name, isGone } = useRowName(campaign, id);
  const label = (
    <>
      <FlagOutlined aria-hidden /> {name}
    </>
  );
  return useInRouterContext() && !isGone ? <Link to={`/campaigns/${id}`}>{label}</Link> : label;
}

/** The route of the preview that shows the shop at a time, with this campaign armed. */
export function previewOf({ id, armed }: Campaign, at: number | null): string {
  return `/preview?at=${at ?? ''}&mode=${armed ? 'published' : `campaign-${id}`}`;
}

/** The route of a campaign's sale prices, which scrolls to them. */
export function pricesOf(id: number, filter: PriceFilter): string {
  return `/campaigns/${id}?${new URLSearchParams({ tab: 'prices', ...filter })}#prices`;
}
