import { FlagOutlined } from '@ant-design/icons';
import type { Campaign } from '@taotao/admin/api';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApiQuery } from '../api/use-api-query.ts';

export function CampaignLink({ id }: { id: number }): ReactNode {
  const campaign = useApiQuery<Campaign>(`/campaigns/${id}`).data;
  return (
    <Link to={`/campaigns/${id}`}>
      <FlagOutlined aria-hidden /> {campaign?.name ?? `#${id}`}
    </Link>
  );
}
