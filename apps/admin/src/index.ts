export { createApiToken, setOperator } from './accounts/index.ts';
export { startAdmin } from './server.ts';
export { adminSettings } from './settings.ts';
