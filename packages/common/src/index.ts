export * from './cache-prefixes.ts';
export * from './field-schemas.ts';
export * from './json-utils.ts';
export * from './page-parts.ts';
export * from './portal-schemas.ts';
export * from './sync-schemas.ts';
export * from './taotao-result.ts';
export * from './visibility.ts';
