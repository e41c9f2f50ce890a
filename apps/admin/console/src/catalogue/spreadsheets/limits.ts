import type * as Api from '@taotao/admin/api';

export const MAX_IMPORT_ROWS: typeof Api.MAX_IMPORT_ROWS = 100_000;
