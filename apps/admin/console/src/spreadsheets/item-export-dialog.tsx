import {
  type ChosenItems,
  CSRF_HEADER,
  type ExportOptions,
  type FileOptions,
  type ItemSelection,
  MAX_IMPORT_ROWS,
  spreadsheetApi,
} from '@taotao/admin-api';
import { Alert, Checkbox, Form } from 'antd';
import type { ReactNode } from 'react';
import { ApiError } from '../api/api-error.ts';
import { apiUrl } from '../api/send-request.ts';
import { useMessages } from '../i18n/messages.ts';
import { ExportDialog } from './export-dialog.tsx';
import { messages } from './messages.ts';

interface ItemExportDialogProps {
  filter: ItemSelection;
  /** Exports these in place of all that match the filter. */
  chosen?: ChosenItems;
  total: number;
  onClose: () => void;
}

/** Ids may be too many for an address, so the page fetches this file itself. */
async function fetchItems(body: ChosenItems, query: ExportOptions): Promise<Blob> {
  const response = await fetch(apiUrl(spreadsheetApi.exportChosen, { query, body }), {
    method: 'POST',
    headers: { [CSRF_HEADER]: 'console', 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new ApiError(0, null);
  });
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => null));
  return response.blob();
}

export function ItemExportDialog({ filter, chosen, total, onClose }: ItemExportDialogProps): ReactNode {
  const t = useMessages(messages);

  async function addressOf({ details, ...file }: FileOptions & { details?: boolean }): Promise<string> {
    const options = { ...file, details: details ? 1 : 0 };
    // The browser streams the file to disk by itself.
    if (!chosen) return apiUrl(spreadsheetApi.export, { query: { ...filter, ...options } });
    const address = URL.createObjectURL(await fetchItems(chosen, options));
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    return address;
  }

  return (
    <ExportDialog title={t.exportTitle(total)} name="items" addressOf={addressOf} onClose={onClose}>
      <Form.Item name="details" valuePropName="checked">
        <Checkbox>{t.details}</Checkbox>
      </Form.Item>
      {total > MAX_IMPORT_ROWS && <Alert type="info" showIcon title={t.exportTooLong(MAX_IMPORT_ROWS)} />}
    </ExportDialog>
  );
}
