export { startRest } from './server.ts';
export { restSettings } from './settings.ts';
