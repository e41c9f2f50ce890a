import { contentApi } from '@taotao/admin-api';
import { type Content, contentCategory } from '@taotao/model';
import { Checkbox, Drawer } from 'antd';
import { type ReactNode, useState } from 'react';
import { useApiQuery } from '../api/use-api-query.ts';
import { messages } from '../campaigns/messages.ts';
import { useCampaignWrites } from '../campaigns/use-campaign-writes.tsx';
import { messages as contentMessages } from '../content/messages.ts';
import { CampaignLink } from '../entities/campaign-link.tsx';
import { CategoryName } from '../entities/category-name.tsx';
import { commonMessages } from '../i18n/common-messages.ts';
import { say, useMessages } from '../i18n/messages.ts';
import { Thumbnail } from '../images/thumbnail.tsx';
import { AsyncButton } from '../page/async-button.tsx';
import { EmptyState } from '../page/empty-state.tsx';
import { PagedTable } from '../page/paged-table.tsx';
import { SearchInput } from '../page/search-input.tsx';
import { useReturnFocus } from '../page/use-return-focus.ts';
import { EntryBadge, titleOf } from '../schedule/entry-state.tsx';
import { CategorySelect } from '../tree/category-select.tsx';

interface Filter {
  search: string;
  categoryId?: number;
  status?: 'draft';
  page: number;
}

export function EntryPicker({ campaignId, onClose }: { campaignId: number; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  useReturnFocus();
  const content = useMessages(contentMessages);
  const common = useMessages(commonMessages);
  const { addEntries } = useCampaignWrites();
  const [filter, setFilter] = useState<Filter>({ search: '', status: 'draft', page: 1 });
  const [chosen, setChosen] = useState<Content[]>([]);
  const query = useApiQuery(contentApi.list, { query: filter, keepPrevious: true });
  const narrow = (change: Partial<Filter>): void => setFilter({ ...filter, page: 1, ...change });

  const footer = (
    <div className="toolbar">
      <span className="muted grow">{t.joinEffect}</span>
      <AsyncButton
        type="primary"
        disabled={chosen.length === 0}
        onClick={async () => (await addEntries(campaignId, chosen)) && onClose()}
      >
        {t.addCount(chosen.length)}
      </AsyncButton>
    </div>
  );

  return (
    <Drawer open size={780} title={t.addEntries} footer={footer} onClose={onClose}>
      <div className="stack">
        <div className="toolbar">
          <SearchInput label={content.searchTitles} value={filter.search} onSearch={(search) => narrow({ search })} />
          <CategorySelect
            className="grow"
            model={contentCategory}
            aria-label={say(contentCategory.label)}
            placeholder={t.anySlot}
            allowClear
            value={filter.categoryId}
            onChange={(categoryId) => narrow({ categoryId })}
          />
          <Checkbox
            checked={filter.status === 'draft'}
            onChange={({ target }) => narrow({ status: target.checked ? 'draft' : undefined })}
          >
            {t.draftsOnly}
          </Checkbox>
        </div>
        <PagedTable<Content>
          query={query}
          page={filter.page}
          onPage={(page) => narrow({ page })}
          empty={<EmptyState title={common.noMatch} hint={t.noEntriesHint} />}
          rowSelection={{
            preserveSelectedRowKeys: true,
            selectedRowKeys: chosen.map((entry) => entry.id),
            onChange: (_ids, entries) => setChosen(entries),
            getCheckboxProps: (entry) => ({
              disabled: entry.campaignId !== null,
              'aria-label': common.select(titleOf(entry)),
            }),
          }}
          columns={[
            {
              title: t.entries,
              render: (_, entry) => (
                <div className="toolbar">
                  <Thumbnail url={entry.pic} width={86} height={44} /> {titleOf(entry)}
                </div>
              ),
            },
            {
              title: say(contentCategory.label),
              responsive: ['md'],
              render: (_, entry) => <CategoryName model={contentCategory} id={entry.categoryId} />,
            },
            {
              title: common.status,
              responsive: ['md'],
              render: (_, entry) =>
                entry.campaignId ? <CampaignLink id={entry.campaignId} /> : <EntryBadge entry={entry} />,
            },
          ]}
        />
      </div>
    </Drawer>
  );
}
