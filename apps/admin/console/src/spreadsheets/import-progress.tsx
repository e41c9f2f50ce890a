import { LoadingOutlined } from '@ant-design/icons';
import { spreadsheetApi } from '@taotao/admin-api';
import { Progress } from 'antd';
import type { ReactNode } from 'react';
import { useApiQuery } from '../api/use-api-query.ts';
import { useMessages } from '../i18n/messages.ts';
import { messages } from './messages.ts';

export function ImportProgress({ progressKey, sent }: { progressKey: string; sent: number }): ReactNode {
  const t = useMessages(messages);
  const params = { key: progressKey };
  const { data } = useApiQuery(spreadsheetApi.progress, { params, enabled: sent === 1, refetchInterval: 300 });
  const phase = sent < 1 ? 'uploading' : (data?.phase ?? 'reading');
  const share = sent < 1 ? sent : data?.total ? data.done / data.total : 0;
  return (
    <div role="status">
      <div className="toolbar">
        <LoadingOutlined aria-hidden />
        <span className="grow">{t[phase]}</span>
        {data && <span className="muted amount">{t.rows(data.done)}</span>}
      </div>
      <Progress
        aria-label={t[phase]}
        percent={Math.floor(share * 100)}
        status="active"
        strokeColor="var(--accent)"
        showInfo={false}
      />
    </div>
  );
}
