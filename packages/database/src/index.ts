export { connectDatabase, type DatabaseOptions } from './connection/connect-database.ts';
export { connectionOptionsOf } from './connection/connection-options.ts';
export {
  DatabaseUnavailableError,
  isDatabaseReadOnly,
  isDatabaseUnavailable,
} from './connection/database-unavailable.ts';
export { LOGS_STATEMENTS } from './connection/isolation.ts';
export { readServerState, type ServerWatch, serverWatchOf } from './connection/server-watch.ts';
export { withTimeLimit } from './connection/time-limit.ts';
export { countItemsByCategory } from './items/count-items-by-category.ts';
export { countItemsIn } from './items/count-items-in.ts';
export { type ItemFilter, itemFilter } from './items/item-filter.ts';
export { PARALLEL_COUNTS } from './items/item-sample.ts';
export { type ItemPage, pageItems } from './items/page-items.ts';
export { type CategoryParents, readCategoryParents } from './items/read-category-parents.ts';
export { readIdsOnSale } from './items/read-ids-on-sale.ts';
export { hasWindow, type ItemWithSales, readItemsWithSales, readSaleWindows } from './items/read-sales.ts';
export { assertSchemaCurrent, SchemaError } from './migrations/assert-schema-current.ts';
export { describeOpenTransactions } from './migrations/describe-open-transactions.ts';
export { migrate } from './migrations/migrate.ts';
export { matchesSearch } from './queries/matches-search.ts';
export { readCacheNamespace } from './queries/read-cache-namespace.ts';
export { FOLLOWED_WITHIN_MS, readFollowedForMs, SERVER_NOW } from './queries/read-followed-for.ts';
export { readSlot, type SlotEntry } from './queries/read-slot.ts';
export type { ScheduleScope } from './queries/schedule-scope.ts';
export { selectFields, selectInOrder } from './queries/select-fields.ts';
export * from './tables.ts';
