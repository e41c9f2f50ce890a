import { type Actor, refuse, sessionApi } from '@taotao/admin-api';
import type { FastifyReply } from 'fastify';
import { type Api, dataRoute } from '../../engine/routes/route.ts';
import { transact } from '../../engine/writes/write.ts';
import { authorOf } from '../audit/authors.ts';
import { trackFailedSignIns } from '../audit/failed-sign-ins.ts';
import { recordAudit } from '../audit/record-audit.ts';
import { createAttemptCounter } from './attempt-counter.ts';
import { checkCredentials } from './check-credentials.ts';
import { readCookie, SIGN_IN_COOKIE, writeCookie } from './cookies.ts';
import { rememberBrowser } from './known-browser.ts';
import { type Operator, updateUser } from './operators.ts';
import { endSignIn, purgeSignIns, SIGN_IN_SECONDS, startSignIn } from './sign-ins.ts';

export function signInRoutes(api: Api): void {
  const { db, settings } = api;
  const failures = trackFailedSignIns(db, api.logger);
  api.scope.addHook('onClose', () => failures.stop());
  const checking = { db, settings, failures, attempts: createAttemptCounter(api.redis, settings.CACHE_KEY_PREFIX) };

  dataRoute(api, sessionApi.read, (request) => request.actor);

  dataRoute(api, sessionApi.signIn, async (request, reply) => {
    const operator = await checkCredentials(checking, reply, request.body);
    if (!operator) throw refuse('wrong-credentials');
    await purgeSignIns(db);
    const secret = await transact(db, async (trx) => {
      const secret = await startSignIn(trx, operator.id, operator.password_hash);
      if (secret) await recordAudit(trx, { actor: operator.username, address: request.address }, 'sign-in');
      return secret;
    });
    return admit(reply, operator, secret);
  });

  dataRoute(api, sessionApi.signOut, async (request, reply) => {
    await transact(db, async (trx) => {
      const hasEnded = await endSignIn(trx, readCookie(request, SIGN_IN_COOKIE) ?? '');
      if (hasEnded) await recordAudit(trx, authorOf(request), 'sign-out');
    });
    writeCookie(reply, SIGN_IN_COOKIE, '', 0);
    return null;
  });

  dataRoute(api, sessionApi.changePassword, async (request, reply) => {
    if (request.tokenId !== undefined) throw refuse('operators-only');
    const { currentPassword: password, newPassword } = request.body;
    const operator = await checkCredentials(checking, reply, { username: request.actor.name, password });
    if (!operator) throw refuse('wrong-password');
    const changed = await transact(db, (trx) =>
      updateUser(trx, authorOf(request), operator.id, { password: newPassword }, operator.password_hash),
    );
    return admit(reply, changed, await transact(db, (trx) => startSignIn(trx, changed.id, changed.password_hash)));
  });

  /** Without a `secret`, the account changed while its password was checked. */
  function admit(reply: FastifyReply, operator: Operator, secret: string | undefined): Actor {
    if (!secret) {
      failures.add(reply.request, operator.username, 'wrongPassword');
      throw refuse('wrong-credentials');
    }
    writeCookie(reply, SIGN_IN_COOKIE, secret, SIGN_IN_SECONDS);
    rememberBrowser(reply, operator);
    reply.request.actor = { name: operator.username, role: operator.role };
    return reply.request.actor;
  }
}
