import { Id, TaotaoResult } from '@taotao/common';
import type { Database } from '@taotao/database';
import { HttpError, type Service } from '@taotao/service';
import Type from 'typebox';
import { ApiToken, IssuedApiToken, NewApiToken, NewUser, User, UserPatch } from './account-schemas.ts';
import { issueApiToken, listApiTokens, revokeApiToken } from './api-tokens.ts';
import { type CounterStore, createAttemptCounter } from './attempt-counter.ts';
import { createUser, deleteUser, listUsers, updateUser, userOf } from './operators.ts';
import { signInRoutes } from './sign-in-routes.ts';

const params = Type.Object({ id: Id });

function forAdmins<Data extends Type.TSchema, Input extends object>(summary: string, data: Data, input: Input) {
  const response = { 200: TaotaoResult.schema(data) };
  return { config: { role: 'admin' as const }, schema: { tags: ['accounts'], summary, response, ...input } };
}

/** Sign-in, users and API tokens. The scope must be guarded by `guardApi`. */
export function accountRoutes(scope: Service, { db, redis }: { db: Database; redis: CounterStore }): void {
  signInRoutes(scope, db, createAttemptCounter(redis));

  scope.get('/users', forAdmins('List users', Type.Array(User), {}), async () => TaotaoResult.ok(await listUsers(db)));

  scope.post('/users', forAdmins('Create a user', User, { body: NewUser }), async (request) =>
    TaotaoResult.ok(await createUser(db, request.body)),
  );

  scope.patch('/users/:id', forAdmins('Change a user', User, { params, body: UserPatch }), async (request) =>
    TaotaoResult.ok(userOf(await updateUser(db, request.params.id, request.body))),
  );

  scope.delete('/users/:id', forAdmins('Delete a user', Type.Null(), { params }), async (request) => {
    await deleteUser(db, request.params.id);
    return TaotaoResult.ok();
  });

  scope.get('/tokens', forAdmins('List API tokens', Type.Array(ApiToken), {}), async () =>
    TaotaoResult.ok(await listApiTokens(db)),
  );

  scope.post('/tokens', forAdmins('Create an API token', IssuedApiToken, { body: NewApiToken }), async (request) =>
    TaotaoResult.ok(await issueApiToken(db, request.body)),
  );

  scope.delete('/tokens/:id', forAdmins('Revoke an API token', Type.Null(), { params }), async (request) => {
    const { id } = request.params;
    if (!(await revokeApiToken(db, id))) throw new HttpError(404, `no API token has the id ${id}`);
    return TaotaoResult.ok();
  });
}
