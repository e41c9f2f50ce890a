import { DownloadOutlined } from '@ant-design/icons';
import { spreadsheetApi } from '@taotao/admin-api';
import { type Campaign, MAX_SALE_PRICES } from '@taotao/model';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { apiUrl } from '../api/send-request.ts';
import { useMessages } from '../i18n/messages.ts';
import { ExportDialog } from './export-dialog.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { messages } from './messages.ts';

export function SalePriceImportDialog({ campaign, onClose }: { campaign: Campaign; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  return (
    <ImportDialog
      title={t.importPrices}
      campaignId={campaign.id}
      rules={[t.rulePriceColumns, t.ruleDiscounts, t.ruleOtherColumns, t.ruleWhole(MAX_SALE_PRICES)]}
      caution={campaign.armed ? t.armed : undefined}
      confirmText={t.confirmPrices}
      onClose={onClose}
    />
  );
}

/** The export of a campaign without prices is the template. */
export function SalePriceExportButton({ campaign: { id } }: { campaign: Campaign }): ReactNode {
  const t = useMessages(messages);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={<DownloadOutlined aria-hidden />} onClick={() => setIsOpen(true)}>
        {t.export}
      </Button>
      {isOpen && (
        <ExportDialog
          title={t.exportPrices}
          name={`sale-prices-${id}`}
          addressOf={(query) => apiUrl(spreadsheetApi.exportPrices, { params: { id }, query })}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
