export * from './create-service.ts';
export * from './drain-at-stop.ts';
export * from './logger.ts';
export * from './metrics.ts';
export * from './serve.ts';
export * from './settings.ts';
export * from './sync-token.ts';
