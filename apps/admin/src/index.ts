export { probeBinlog } from './engine/binlog/probe-binlog.ts';
export { queueForWebhooks } from './engine/webhooks/start-webhooks.ts';
export { createApiToken } from './features/accounts/api-tokens.ts';
export { setOperator } from './features/accounts/operators.ts';
export { startAdmin } from './server.ts';
export { adminSettings } from './settings.ts';
