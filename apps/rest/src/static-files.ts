import { resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { Service } from '@taotao/service';
import { storefrontPolicy, storefrontRoot } from '@taotao/storefront';

/** An SVG opened by itself is a page, and must not run script on this origin. */
const MEDIA_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

export async function staticFiles(app: Service, mediaDir: string): Promise<void> {
  const folders = [
    // An upload is named by its hash, so its bytes never change.
    {
      prefix: '/media/',
      root: resolve(mediaDir),
      policy: MEDIA_POLICY,
      index: false as const,
      maxAge: '1y',
      immutable: true,
    },
    { prefix: '/', root: storefrontRoot, policy: storefrontPolicy },
  ];
  for (const { policy, ...options } of folders) {
    await app.register(async (scope) => {
      scope.addHook('onRequest', async (_request, reply) => {
        reply.headers({ 'content-security-policy': policy, 'x-content-type-options': 'nosniff' });
      });
      await scope.register(fastifyStatic, { ...options, dotfiles: 'ignore', decorateReply: false });
    });
  }
}
