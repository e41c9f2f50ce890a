import { fileURLToPath } from 'node:url';

/** The folder of the built pages. The command's bundler points this at its own copy. */
export const storefrontRoot: string = fileURLToPath(new URL('../dist/storefront/', import.meta.url));

/** Rows may name images on any host and carry inline styles. Nothing else comes from outside, and no script is inline. */
export const storefrontPolicy: string = [
  "default-src 'self'",
  'img-src * data:',
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
].join('; ');
