import { EpochMillis, Id, Nullable } from '@taotao/common';
import Type, { type Static } from 'typebox';
import { Exact, IdParams, type Operation, ROLES, type Role } from './operation.ts';

const role = Type.Enum(ROLES);

export function roleCovers(held: Role, needed: Role): boolean {
  return ROLES.indexOf(held) >= ROLES.indexOf(needed);
}

/** A signed-in browser sends this header, with any value, on every write. A page of another origin cannot. */
export const CSRF_HEADER = 'x-requested-with';

/** Names, percent-encoded, the operator whom a window shows. All windows of a browser share the cookie of the last. */
export const OPERATOR_HEADER = 'x-operator';

export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 200;
export const MAX_TOKEN_NAME_LENGTH = 50;
export const USERNAME_PATTERN = /^[\p{L}\p{N}._@-]{1,50}$/u;

export function normaliseUsername(username: string): string {
  return username.normalize('NFKC').trim().toLowerCase();
}

const Password = Type.String({ maxLength: MAX_PASSWORD_LENGTH });
const NewPassword = Type.String({ minLength: MIN_PASSWORD_LENGTH, maxLength: MAX_PASSWORD_LENGTH });
const Username = Type.String({ maxLength: 100, description: 'Up to 50 letters, digits and . _ @ -, in any case' });

/** Who is calling: an operator by username, or an API token as `token:<name>`. */
export const Actor = Type.Object({ name: Type.String(), role }, { title: 'Actor' });
export type Actor = Static<typeof Actor>;

export const Credentials = Exact(
  { username: Username, password: Password },
  { examples: [{ username: 'admin', password: 'your password' }] },
);
export type Credentials = Static<typeof Credentials>;

export const PasswordChange = Exact(
  { currentPassword: Password, newPassword: NewPassword },
  { examples: [{ currentPassword: 'your password', newPassword: 'a longer password' }] },
);
export type PasswordChange = Static<typeof PasswordChange>;

export const User = Type.Object(
  { id: Id, username: Type.String(), role, disabled: Type.Boolean(), created: EpochMillis },
  { title: 'User' },
);
export type User = Static<typeof User>;

export const NewUser = Exact(
  { username: Username, role, password: NewPassword },
  { examples: [{ username: 'editor', role: 'editor', password: 'a first password' }] },
);
export type NewUser = Static<typeof NewUser>;

export const UserPatch = Type.Partial(Type.Object({ role, disabled: Type.Boolean(), password: NewPassword }), {
  additionalProperties: false,
  examples: [{ role: 'viewer' }],
});
export type UserPatch = Static<typeof UserPatch>;

/** The start of the last day of the year 9999. */
const LATEST_EXPIRY = 253_402_214_400_000;

const expiresAt = Nullable(
  Type.Integer({ maximum: LATEST_EXPIRY, description: 'From this time on it is refused. Null for never' }),
);

export const ApiToken = Type.Object(
  { id: Id, name: Type.String(), role, created: EpochMillis, expiresAt },
  { title: 'ApiToken' },
);
export type ApiToken = Static<typeof ApiToken>;

export const NewApiToken = Exact(
  {
    name: Type.String({ maxLength: MAX_TOKEN_NAME_LENGTH, pattern: '\\S' }),
    role,
    expiresAt: Type.Optional(expiresAt),
  },
  { examples: [{ name: 'stock feed', role: 'editor', expiresAt: 4_102_444_800_000 }] },
);
export type NewApiToken = Static<typeof NewApiToken>;

export const IssuedApiToken = Type.Object({
  ...ApiToken.properties,
  token: Nullable(Type.String({ description: 'Shown only once: just its hash is kept, so a repeat gets null' })),
});
export type IssuedApiToken = Static<typeof IssuedApiToken>;

export const sessionApi = {
  read: { route: 'GET /session', summary: 'Who is calling', data: Actor },
  // A form on another site cannot send JSON, so it cannot sign a visitor in to an account of its choosing.
  signIn: { route: 'POST /session', summary: 'Sign in', role: 'anyone', body: Credentials, data: Actor },
  signOut: { route: 'DELETE /session', summary: 'Sign out', role: 'viewer', data: Type.Null() },
  changePassword: {
    route: 'POST /session/password',
    summary: "Change one's own password, and sign out elsewhere",
    role: 'viewer',
    body: PasswordChange,
    data: Actor,
  },
} as const satisfies Record<string, Operation>;

const WRITE = { role: 'admin', saves: true } as const;
const REMOVAL = { ...WRITE, params: IdParams, data: Type.Null() };

export const userApi = {
  list: { route: 'GET /users', summary: 'List users', role: 'admin', data: Type.Array(User) },
  create: { ...WRITE, route: 'POST /users', summary: 'Create a user', body: NewUser, data: User },
  update: {
    ...WRITE,
    route: 'PATCH /users/:id',
    summary: 'Change a user',
    params: IdParams,
    body: UserPatch,
    data: User,
  },
  delete: { ...REMOVAL, route: 'DELETE /users/:id', summary: 'Delete a user' },
} as const satisfies Record<string, Operation>;

export const tokenApi = {
  list: { route: 'GET /tokens', summary: 'List API tokens', role: 'admin', data: Type.Array(ApiToken) },
  create: { ...WRITE, route: 'POST /tokens', summary: 'Create an API token', body: NewApiToken, data: IssuedApiToken },
  delete: { ...REMOVAL, route: 'DELETE /tokens/:id', summary: 'Revoke an API token' },
} as const satisfies Record<string, Operation>;
