import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type MouseEvent, type ReactNode, useEffect } from 'react';
import { defineMessages, useMessages } from '../i18n/messages.ts';

const messages = defineMessages({ previous: ['Previous page', '上一页'], next: ['Next page', '下一页'] });

interface PagerProps {
  page: number;
  pageSize: number;
  total: number;
  onPage: (page: number) => void;
}

/** Paging for a list that is not a table. It shows nothing while one page holds all. */
export function Pager({ page, pageSize, total, onPage }: PagerProps): ReactNode {
  const t = useMessages(messages);
  const pages = Math.max(1, Math.ceil(total / pageSize));
  useEffect(() => {
    if (page > pages) onPage(pages);
  }, [page, pages, onPage]);
  if (pages === 1) return null;

  const turn =
    (by: number) =>
    (event: MouseEvent): void => {
      onPage(page + by);
      event.currentTarget.closest('.pager')?.parentElement?.scrollIntoView();
    };

  return (
    <div className="toolbar pager">
      <Button icon={<LeftOutlined />} aria-label={t.previous} disabled={page === 1} onClick={turn(-1)} />
      {page} / {pages}
      <Button icon={<RightOutlined />} aria-label={t.next} disabled={page >= pages} onClick={turn(1)} />
    </div>
  );
}
