export * from './load-demo-shop.ts';
